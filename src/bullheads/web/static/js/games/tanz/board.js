// The rows of the board, the signs above them, and this turn's tiles.

import { html, icon, keyed, redraw, spoken } from "../../dom.js";
import { seatName } from "../../names.js";
import { card, faceAt, stillCard } from "../../pieces.js";
import { dealKey, state } from "../../state.js";
import { signed, word } from "../../words.js";
import { considered, game, ownPlay, turn } from "./state.js";

/** @import { Card } from "../../protocol.js" */
/** @import { Board, Row, Space } from "./protocol.js" */

const MOST_IN_A_LINE = 8;

export const lane = html("ol", { id: "picks" });
export const signs = html("div", { id: "signs" });
export const rows = html("ol", { id: "rows" });

export function paintBoard() {
  const { board } = game();
  const weighed = considered();
  const aims = weighed.length || state.animating ? weighed : (ownPlay()?.picks ?? []);
  rows.ariaLabel = word("rows");
  rows.classList.toggle("cow-shows", board.cow);
  keyed(rows, [...board.rows.keys()], () => html("li")).forEach((node, index) => {
    const [row, aimed] = [board.rows[index], aims.filter((aim) => aim.row === index)];
    const scoring = turn.scoring?.tile === row.tiles.at(-1) ? turn.scoring : null;
    redraw(node, [row, board.cow, aimed, scoring, dealKey()], () => {
      const drawn = drawnRow(row, board.cow, card);
      const spaces = drawn.querySelectorAll(".space");
      for (const { tile, space, points } of aimed) {
        spaces[space].append(html("span", { class: "preview" }, stillCard(tile)), ...badge(points));
      }
      if (scoring) spaces[row.tiles.length - 1].append(...badge(scoring.points));
      return [drawn, spoken(row.label)];
    });
  });
  paintSigns();
  paintLane();
}

/** @param {number} points */
function badge(points) {
  return points ? [html("b", { class: points < 0 ? "points off" : "points" }, signed(points, false))] : [];
}

/** @param {Row} row @param {boolean} cow @param {(tile: Card) => HTMLElement} draw */
function drawnRow({ number, tiles, spaces, reopens }, cow, draw) {
  return html(
    "span",
    { class: "dance-row", "aria-hidden": "true" },
    html("b", {}, String(number), reopens && icon("undo")),
    ...spaces.map((each, place) =>
      place < tiles.length ? html("span", { class: "space" }, draw(tiles[place])) : space(each, cow),
    ),
  );
}

/** @param {Space} kind */
function space(kind, cow = false) {
  if (typeof kind === "string") return html("span", { class: "space", "data-kind": kind });
  if (!kind) return html("span", { class: "space" });
  return html("span", { class: "space", "data-kind": "cost" }, html("span", {}, `${cow ? "−" : ""}${kind}`));
}

/** For a look back. @param {Board} board */
export function stillBoard({ rows, cow }) {
  const lines = rows.map((row) => html("li", {}, drawnRow(row, cow, stillCard), spoken(row.label)));
  return html("ol", { class: cow ? "dance-rows cow-shows" : "dance-rows" }, ...lines);
}

function paintSigns() {
  const { board, double, open } = game();
  /** @param {"cow" | "double" | "open"} kind */
  const sign = (kind) =>
    html(
      "span",
      { class: "sign", "data-kind": kind, title: word(`${kind}Means`) },
      kind !== "open" && space(kind),
      html("span", { "aria-hidden": "true" }, word(kind)),
      spoken(word(`${kind}Means`)),
    );
  redraw(signs, [board.next, board.cow, double, open], () => [
    board.cow && sign("cow"),
    double && sign("double"),
    open && sign("open"),
    html(
      "span",
      { class: "next" },
      html("span", { "aria-hidden": "true" }, word("next")),
      drawnRow(board.next, false, stillCard),
      spoken(board.next.label),
    ),
  ]);
}

function paintLane() {
  const { lane: places, waiting_for: owing, open } = game();
  lane.ariaLabel = word("lane");
  lane.style.setProperty("--places", String(places.length));
  lane.classList.toggle("long", places.length > MOST_IN_A_LINE);
  keyed(lane, [...places.keys()], () => html("li")).forEach((node, index) => {
    const place = places[index];
    const person = place && state.table?.players[place.seat];
    const due = place !== null && owing.includes(place.seat);
    // Face-down tiles say nothing that the list of players does not.
    node.ariaHidden = String(!place?.tile);
    redraw(node, [place, person?.name, person?.avatar, due, open, dealKey()], () => {
      if (!place) return [];
      const { seat, tile } = place;
      const hidden =
        open || due
          ? html("span", { class: open && due ? "awaited due" : "awaited" })
          : html("bull-card", { "data-glide": `back ${index}` });
      const tag = { class: "tag", "data-seat": seat, ...(tile && { "data-glide": `tag ${tile}` }) };
      return [tile ? card(tile) : hidden, html("span", tag, faceAt(seat), seatName(seat))];
    });
  });
}
