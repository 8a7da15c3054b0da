// The piles, the draw pile and the bull cards in the middle.

import { html, keyed, oneTabStop, redraw, spoken } from "../../dom.js";
import { bestGrid, CARD_SHAPE, HEAD_SHAPE, pixelsPerRem } from "../../fitting.js";
import { card, stillCard } from "../../pieces.js";
import { dealKey, state, underWay } from "../../state.js";
import { word } from "../../words.js";
import { allowed, bestHint, laidOn, laidWith, ownPlay, plan, shownGame } from "./plan.js";

/** @import { Card } from "../../protocol.js" */
/** @import { Pile } from "./protocol.js" */

const FEWEST_PLACES = 6; // so that the first takes of a deal move no pile
const SMALLEST_WHOLE = 2.4; // rem. A narrower card is shown wider, without its picture.
const MOST_EDGES = 4;

export const piles = html("div", { id: "piles", role: "group", tabindex: -1, "data-arrows": "" });
export const drawPile = html("p", { id: "draw-pile", class: "supply" });
export const bullCards = html("p", { id: "bull-cards", class: "supply" });

/** What an animation adds to the picture. */
export const moment = {
  /** @type {{ pile: number, card: Card } | null} A card that is being covered. */
  covered: null,
  /** @type {number | null} A pile that is about to be taken. */
  struck: null,
  /** @type {number | null} The place of a pile that has just been taken. */
  emptied: null,
};

new ResizeObserver(arrange).observe(piles);

export function paintBoard() {
  const game = shownGame();
  paintSupply(drawPile, game.draw, word("drawPile"), () => html("bull-card"));
  paintSupply(bullCards, game.bull_cards, word("bullCardsLeft"), bullCard);
  piles.ariaLabel = word("piles");
  const places = Array.from({ length: Math.max(game.piles.length, FEWEST_PLACES) }, (_, index) =>
    index < game.piles.length ? index : `vacant ${index}`,
  );
  const buttons = keyed(piles, places, (key) =>
    typeof key === "number"
      ? html("button", { type: "button", "data-pile": key })
      : html("i", { class: "vacant" }),
  ).slice(0, game.piles.length);
  buttons.forEach(paintPile);
  oneTabStop(buttons);
  arrange();
}

export function bullCard() {
  return html("bull-card", { class: "golden" });
}

/** @param {HTMLElement} node @param {number} count @param {string} label @param {() => HTMLElement} draw */
function paintSupply(node, count, label, draw) {
  node.title = label;
  redraw(node, count, () => [
    html("span", { class: "place" }, count > 0 && draw()),
    spoken(label),
    html("b", {}, String(count)),
  ]);
}

/** @param {HTMLElement} button @param {number} index */
function paintPile(button, index) {
  const [pile, laid, { taking }] = [(allowed() ?? shownGame()).piles[index], laidOn(index), plan()];
  const covered = moment.covered?.pile === index ? moment.covered.card : null;
  const inviting = invites(index);
  button.ariaLabel = pile.label;
  button.setAttribute("aria-description", description(index, inviting));
  // Not `disabled`, which would throw a keyboard's focus out of the piles.
  button.ariaDisabled = String(!allowed());
  button.ariaPressed = String(taking === index);
  button.classList.toggle("inviting", inviting);
  const advised = bestHint()?.kind === "take" ? bestHint()?.move : bestHint()?.on;
  button.classList.toggle("advised", advised === pile.top);
  button.classList.toggle("struck", moment.struck === index);
  button.classList.toggle("unsent", underWay() !== null);
  if (moment.emptied === index) return redraw(button, null, () => []);
  redraw(button, [pile, laid, covered, dealKey()], () => [
    stack(
      pile,
      covered !== null && stillCard(covered),
      card(pile.top),
      html("span", { class: "laid" }, ...laid.map(card)),
      laid.length > 0 && html("b", { class: "added" }, `+${laid.length}`),
    ),
    html("span", { class: "fitting" }, pile.fitting),
  ]);
}

/** A pile as thick as it is, with its size if it is more than a card. @param {Pile} pile @param {import("../../dom.js").Child[]} cards */
export function stack({ size, rewarding }, ...cards) {
  const edges = Array.from({ length: Math.min(size - 1, MOST_EDGES) }, () => html("i"));
  const count = html("b", { class: rewarding ? "size rewarding" : "size" }, String(size));
  return html("span", { class: "heap" }, ...edges, ...cards, size > 1 && count);
}

/** Whether the selected card could go to this pile. @param {number} pile */
function invites(pile) {
  const card = state.selected;
  if (card === null || state.animating || laidOn(pile).includes(card)) return false;
  return Boolean(allowed() ? laidWith(card, pile) : ownPlay()?.fits[pile].includes(card));
}

/** @param {number} pile @param {boolean} inviting */
function description(pile, inviting) {
  const [turn, laid] = [allowed(), laidOn(pile)];
  if (!turn) return "";
  if (inviting) return word("layHere", { card: state.selected ?? "" });
  if (laid.length) return word("laidOn", { cards: laid.join(", "), top: shownGame().piles[pile].top });
  return plan().laid.length ? "" : (turn.takes[pile]?.text ?? "");
}

/** Choose the grid that makes the cards largest. */
function arrange() {
  const [width, height] = [piles.clientWidth, piles.clientHeight];
  if (!width) return;
  const rem = pixelsPerRem();
  const grid = (/** @type {number} */ shape) =>
    bestGrid(piles.children.length, (across, lines) =>
      Math.min((width / across) * 0.8, ((height / lines - rem) * 0.88) / shape),
    );
  const whole = grid(CARD_SHAPE);
  const shape = whole.size < SMALLEST_WHOLE * rem ? HEAD_SHAPE : CARD_SHAPE;
  const { across, lines, size } = grid(shape);
  piles.style.cssText = `--across: ${across}; --lines: ${lines}; --shape: ${shape}; --fit: ${size}px`;
}
