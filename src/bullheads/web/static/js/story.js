// The sentence on the felt about what has just happened.

import { byId, html, redraw } from "./dom.js";
import { setSentence } from "./names.js";
import { stillCard } from "./pieces.js";
import { state, worded } from "./state.js";
import { word } from "./words.js";

/** @typedef {{ kind: string, seat?: number, text?: string, own_text?: string, card?: import("./protocol.js").Card }} Told */

/**
 * @param {import("./dom.js").Child[] | null} legend For the table's figures, while there is nothing to tell.
 * @param {string | null} [warning] It takes the place of both.
 */
export function paintStory(legend, warning) {
  const told = warning ?? state.story;
  const idle = !told && !state.animating;
  const story = idle ? state.table?.game?.note : told;
  const [node, explaining] = [byId("story"), idle ? legend : null];
  // Screen readers hear what a figure means with the figure.
  redraw(node, [explaining?.map(textOf), state.table?.felt], () =>
    explaining ? [html("span", { class: "legend", "aria-hidden": "true" }, ...explaining)] : [],
  );
  if (!explaining) setSentence(node, story ?? "", node);
}

/** @param {import("./dom.js").Child} child */
const textOf = (child) => (child instanceof Node ? child.textContent : child);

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
