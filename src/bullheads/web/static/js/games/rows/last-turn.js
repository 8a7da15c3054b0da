// The last turn: the rows before it, and where each card went.

import { html } from "../../dom.js";
import { lowestFirst, name as nameTag, stillCard } from "../../pieces.js";
import { state, worded } from "../../state.js";
import { word } from "../../words.js";
import { shownGame } from "./state.js";

/** @import { Card } from "../../protocol.js" */
/** @import { LastTurn } from "./protocol.js" */

/** @param {LastTurn | null} turn */
export function lastTurn(turn) {
  const { draft } = shownGame();
  return [...(draft ? drafted(draft.picks) : []), ...(turn ? drawn(turn) : [])];
}

/** @param {Card[][]} picks */
function drafted(picks) {
  const lines = state.table?.players.map((person, seat) =>
    html("li", {}, nameTag(person), html("span", { class: "cards" }, ...picks[seat].map(stillCard))),
  );
  return [html("h3", {}, word("draftedSoFar")), html("ol", { class: "drafted" }, ...(lines ?? []))];
}

/** @param {LastTurn} turn */
function drawn({ rows, marker, events }) {
  const [reveal] = events;
  const played = (reveal.kind === "reveal" ? reveal.cards : []).map((card, seat) => {
    const name = state.table?.players[seat].name ?? "";
    // An event of nobody's follows from the one before it.
    const own = events.filter((event, index) => (event.seat ?? events[index - 1]?.seat) === seat);
    const sentences = own.map(worded);
    const look = own.some((event) => event.kind === "take") ? "took" : "";
    return {
      card,
      node: html("li", { class: look }, stillCard(card), html("span", {}, sentences.join(" ") || name)),
    };
  });
  const before = rows.map((row, index) => {
    const rule = marker?.row === index && html("b", { class: "marker" }, marker.rule);
    return html(
      "li",
      {},
      html("span", {}, word("row", { row: row.label })),
      ...row.cards.map(stillCard),
      rule,
    );
  });
  return [
    html("h3", {}, word("rowsBefore")),
    html("ol", {}, ...before),
    html("h3", {}, word("cardsPlayed")),
    html("ol", {}, ...played.sort((a, b) => lowestFirst(a.card, b.card)).map(({ node }) => node)),
  ];
}
