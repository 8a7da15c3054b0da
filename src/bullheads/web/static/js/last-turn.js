// A private look back at the last turn.

import { openDialog } from "./dialogs.js";
import { byId, html, onClick } from "./dom.js";
import { felt } from "./felt.js";
import { stillCard } from "./pieces.js";
import { ask } from "./requests.js";
import { worded } from "./state.js";
import { word } from "./words.js";

/** @typedef {{ kind: string, seat?: number, text?: string, own_text?: string, card?: import("./protocol.js").Card }} Told */

onClick("#open-last-turn", () => ask({ type: "last_turn" }));

/** @param {import("./protocol.js").LastTurn | null} turn */
export function showLastTurn(turn) {
  const parts = felt.lastTurn(turn);
  byId("last-turn-body").replaceChildren(...(parts.length ? parts : [html("p", {}, word("noLastTurn"))]));
  openDialog("last-turn");
}

/** Where players take turns: each move with its card. @param {{ events: Told[], earlier: Told[] }} turn */
export function turnsTold({ events, earlier }) {
  const before = movesIn(earlier);
  return [
    html("h3", {}, word("whatHappened")),
    movesIn(events),
    ...(before.firstChild ? [html("h3", {}, word("turnsBefore")), before] : []),
  ];
}

/** @param {Told[]} events */
function movesIn(events) {
  const lines = events.flatMap(({ card, ...event }) => {
    const marks = { class: event.kind === "take" ? "took" : "" };
    return card ? [html("li", marks, stillCard(card), html("span", {}, worded(event)))] : [];
  });
  return html("ol", {}, ...lines);
}
