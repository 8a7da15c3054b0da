// The rows. Each keeps the place where it was dealt, so that none moves when another is taken.

import { head, html, keyed, oneTabStop, redraw, spoken } from "../../dom.js";
import { bestGrid, CARD_SHAPE, HEAD_SHAPE, pixelsPerRem } from "../../fitting.js";
import { avatar, card, stillCard } from "../../pieces.js";
import { dealKey, state, underWay } from "../../state.js";
import { signed, word } from "../../words.js";
import { bestHint, glideName, isOwnTurn, isSpecial, laidEvents, previewOf, shownGame } from "./turn.js";

/** @import { Card } from "../../protocol.js" */
/** @import { Row } from "./protocol.js" */

// In widths of a row's end: that card, three smaller ones, and the room around them.
const ROW_WIDTH = 3.3;
const WHOLE_ENOUGH = 0.85; // of the size that cards could have without their pictures

export const rows = html("div", { id: "rows", role: "group", tabindex: -1, "data-arrows": "" });

/** @type {Map<number, Row>} By place: rows that lie with their fifth card, on their way to a seat. */
export const leaving = new Map();

new ResizeObserver(arrange).observe(rows);

export function paintBoard() {
  rows.ariaLabel = word("rows");
  const places = [...shownGame().rows.keys()];
  const keys = places.map((place) => (rowAt(place).cards.length ? place : `gone ${place}`));
  const nodes = keyed(rows, keys, (key) =>
    typeof key === "number"
      ? html("button", { type: "button", class: "row", "data-row": key })
      : html("p", { class: "row gone" }),
  );
  for (const place of places) (keys[place] === place ? paintRow : paintGone)(nodes[place], place);
  oneTabStop(nodes.filter((node) => node.matches("button")));
  arrange();
}

/** A row that a laid card would take stays until the turn is played. @param {number} place */
function rowAt(place) {
  return leaving.get(place) ?? playsAt(place).at(-1)?.after ?? shownGame().rows[place];
}

/** @param {number} place */
function playsAt(place) {
  return laidEvents().flatMap((event) => (event.kind === "play" && event.place === place ? [event] : []));
}

/** @param {HTMLElement} node @param {number} place */
function paintGone(node, place) {
  const seat = rowAt(place).taker ?? 0;
  const person = state.table?.players[seat];
  redraw(node, [seat, person?.name, person?.bot], () =>
    person ? [avatar(person, seat), spoken(word("takenBy", { name: person.name }))] : [],
  );
}

/** @param {HTMLElement} button @param {number} place */
function paintRow(button, place) {
  const [row, laid, hint] = [rowAt(place), playsAt(place).map(({ card }) => card), bestHint()];
  const inviting = !state.animating && Boolean(previewOf(state.selected)?.places.includes(place));
  const taken = leaving.has(place) || shownGame().rows[place].taker !== null;
  button.ariaLabel = row.label;
  button.setAttribute("aria-description", inviting ? word("layHere", { card: state.selected ?? "" }) : "");
  // Not `disabled`, which would throw a keyboard's focus out of the rows.
  button.ariaDisabled = String(!isOwnTurn() || taken);
  button.classList.toggle("inviting", inviting);
  button.classList.toggle("full", !row.free);
  button.classList.toggle("struck", taken);
  button.classList.toggle("unsent", underWay() !== null);
  button.classList.toggle("advised", hint?.on === row.cards.at(-1));
  redraw(button, [row, laid, dealKey()], () =>
    rowParts(row, (each) => {
      const drawn = isSpecial(each) ? chip(each) : card(each);
      drawn.dataset.glide = glideName(each, place);
      drawn.classList.toggle("laid", laid.includes(each));
      return drawn;
    }),
  );
}

/** @param {Row} row @param {(card: Card) => HTMLElement} draw */
function rowParts({ cards, specials, points, free }, draw) {
  const slots = Array.from({ length: free }, () => html("i"));
  return [
    html("span", { class: "numbers-laid" }, ...cards.map(draw), ...slots, fifthPlace()),
    html("span", { class: "tally" }, ...specials.map(draw), !free && head(), worth(points)),
  ];
}

/** The place of the number that takes a row. */
export function fifthPlace() {
  return html("i", { class: "fifth" }, head());
}

/** For the look back. @param {Row} row */
export function stillRow(row) {
  const parts = rowParts(row, (each) => (isSpecial(each) ? chip(each) : stillCard(each)));
  return html(
    "div",
    { class: row.free ? "row" : "row full", role: "img", "aria-label": row.label },
    ...parts,
  );
}

/** A special where there is no room for its card. @param {Card} special */
export function chip(special) {
  return html("b", { class: "special", "data-special": special }, String(special).replace("x", "×"));
}

/** Its sign and its shape say what its colour does. @param {number} points */
export function worth(points) {
  return html("b", { class: "worth", "data-sign": Math.sign(points) }, points ? signed(points, false) : "0");
}

/** Choose the grid that makes the cards largest. */
function arrange() {
  const [width, height] = [rows.clientWidth, rows.clientHeight];
  if (!width) return;
  const rem = pixelsPerRem();
  const grid = (/** @type {number} */ shape) =>
    bestGrid(rows.children.length, (across, lines) => {
      const high = height / lines;
      return Math.min(width / across / ROW_WIDTH, (high - 1.3 * rem) / (shape + 0.08), high / (shape + 0.62));
    });
  const shape = grid(CARD_SHAPE).size < WHOLE_ENOUGH * grid(HEAD_SHAPE).size ? HEAD_SHAPE : CARD_SHAPE;
  const { across, lines, size } = grid(shape);
  rows.style.cssText = `--across: ${across}; --lines: ${lines}; --shape: ${shape}; --fit: ${size}px`;
}
