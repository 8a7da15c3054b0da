// A private look back at the last turn.

import { openDialog } from "./dialogs.js";
import { byId, html, onClick } from "./dom.js";
import { stillCard } from "./pieces.js";
import { ask } from "./requests.js";
import { state } from "./state.js";
import { word } from "./words.js";

/** @import { LastTurn } from "./protocol.js" */

onClick("#open-last-turn", () => ask({ type: "last_turn" }));

/** @param {LastTurn | null} turn */
export function showLastTurn(turn) {
  byId("last-turn-body").replaceChildren(...(turn ? drawn(turn) : [html("p", {}, word("noLastTurn"))]));
  openDialog("last-turn");
}

/** @param {LastTurn} turn */
function drawn({ rows, events }) {
  const [reveal] = events;
  const played = (reveal.kind === "reveal" ? reveal.cards : []).map((card, seat) => {
    const name = state.table?.players[seat].name ?? "";
    const own = events.filter((event) => "seat" in event && event.seat === seat);
    const sentences = own.map((event) => {
      if (event.kind === "place") return word("wentTo", { name, row: event.after.label });
      return "text" in event ? (seat === state.you?.seat ? event.own_text : event.text) : "";
    });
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
    html("ol", {}, ...played.sort((a, b) => a.card - b.card).map(({ node }) => node)),
  ];
}
