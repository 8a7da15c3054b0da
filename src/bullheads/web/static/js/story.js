// The sentence on the felt about what has just happened.

import { byId, html, redraw } from "./dom.js";
import { setSentence } from "./names.js";
import { state } from "./state.js";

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
