// The sentence on the felt about what has just happened.

import { byId, html, redraw } from "./dom.js";
import { stillCard } from "./pieces.js";
import { state, worded } from "./state.js";
import { recount } from "./talk.js";
import { word } from "./words.js";

/** @typedef {{ kind: string, seat?: number, text?: string, own_text?: string, card?: import("./protocol.js").Card }} Told */

/** @param {{ seat: number, text?: string, own_text?: string }} event Its sentence is kept in the table talk too. */
export function narrate(event) {
  state.story = worded(event);
  recount(state.story, event.seat);
}

/**
 * @param {import("./dom.js").Child[] | null} legend For the table's figures, while there is nothing to tell.
 * @param {string | null} [warning] It takes the place of both.
 */
export function paintStory(legend, warning) {
  const told = warning ?? state.story;
  const idle = !told && !state.animating;
  const story = idle ? state.table?.game?.note : told;
  // Screen readers hear what a figure means with the figure.
  redraw(byId("story"), [story, idle && Boolean(legend), state.table?.felt], () => [
    idle && legend ? html("span", { class: "legend", "aria-hidden": "true" }, ...legend) : story,
  ]);
}

/** For the look back where players take turns: each move with its card. @param {{ events: Told[], earlier: Told[] }} turn */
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
