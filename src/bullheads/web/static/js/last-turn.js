// A private look back at the last turn.

import { openDialog } from "./dialogs.js";
import { byId, html, onClick } from "./dom.js";
import { lowestFirst, name as nameTag, stillCard } from "./pieces.js";
import { ask } from "./requests.js";
import { state, worded } from "./state.js";
import { word } from "./words.js";

/** @import { Card, LastTurn } from "./protocol.js" */

onClick("#open-last-turn", () => ask({ type: "last_turn" }));

/** @param {LastTurn | null} turn */
export function showLastTurn(turn) {
  const draft = state.table?.game?.draft;
  const parts = [...(draft ? drafted(draft.picks) : []), ...(turn ? drawn(turn) : [])];
  byId("last-turn-body").replaceChildren(...(parts.length ? parts : [html("p", {}, word("noLastTurn"))]));
  openDialog("last-turn");
}

/** @param {Card[][]} picks */
function drafted(picks) {
  const lines = state.table?.players.map((person, seat) =>
    html("li", {}, nameTag(person), html("span", { class: "cards" }, ...picks[seat].map(stillCard))),
  );
  return [html("h3", {}, word("draftedSoFar")), html("ol", { class: "drafted" }, ...(lines ?? []))];
}

/** @param {LastTurn} turn */
function drawn({ rows, events }) {
  const [reveal] = events;
  const played = (reveal.kind === "reveal" ? reveal.cards : []).map((card, seat) => {
    const name = state.table?.players[seat].name ?? "";
    const own = events.filter((event) => "seat" in event && event.seat === seat);
    const sentences = own.map((event) => ("text" in event ? worded(event) : ""));
    const look = own.some((event) => event.kind === "take") ? "took" : "";
    return {
      card,
      node: html("li", { class: look }, stillCard(card), html("span", {}, sentences.join(" ") || name)),
    };
  });
  const before = rows.map((row) =>
    html("li", {}, html("span", {}, word("row", { row: row.label })), ...row.cards.map(stillCard)),
  );
  return [
    html("h3", {}, word("rowsBefore")),
    html("ol", {}, ...before),
    html("h3", {}, word("cardsPlayed")),
    html("ol", {}, ...played.sort((a, b) => lowestFirst(a.card, b.card)).map(({ node }) => node)),
  ];
}
