// The coach's hints as a list, best first: at a table, in a puzzle, and for a game with real cards.

import { html } from "./dom.js";

/** @import { Hint } from "./protocol.js" */

/** How alarming a chance of taking a row is, for its colour. @param {number | null} chance */
export function riskOf(chance) {
  if (chance === null) return "";
  return chance < 0.1 ? "low" : chance < 0.4 ? "middling" : "high";
}

/** @param {Hint[]} hints @param {number} [first] The place of the first, where the list goes on from another. */
export function hintList(hints, first = 0) {
  return html("ol", { class: "hints" }, ...hints.map((hint, index) => item(hint, first + index)));
}

/** @param {Hint} hint @param {number} place */
function item(hint, place) {
  const card = hint.face && html("bull-card", { number: hint.move, ...hint.face, "aria-hidden": "true" });
  const marks = hint.marks.map((mark) => html("span", { class: "mark" }, mark));
  const risk = hint.risk_text && html("span", { "data-risk": riskOf(hint.take_chance) }, hint.risk_text);
  const toCome = hint.bulls_text && html("span", { class: "quiet" }, hint.bulls_text);
  return html(
    "li",
    { class: place ? "" : "best" },
    card,
    html(
      "div",
      {},
      html("p", { class: "figures" }, html("b", {}, hint.name), ...marks),
      hint.why && html("p", { class: "why" }, hint.why),
      html("p", { class: "figures" }, risk, toCome),
      html("p", { class: "reason" }, hint.reason),
    ),
  );
}

const given = document.getElementById("given-hints");
given?.replaceWith(hintList(JSON.parse(given.textContent ?? "[]")));
