// The advice form's options and lines. The server says which of them the chosen game has.

import { byId, setText } from "./dom.js";
import { latestAnswer } from "./latest-answer.js";
import { word } from "./words.js";

/**
 * @typedef {object} Layout As in web/advice_page.py.
 * @property {string[]} options
 * @property {string[]} implied
 * @property {string} summary
 * @property {string[]} parts
 * @property {number} players
 * @property {number[]} row_labels
 * @property {number} hand_size
 * @property {string[]} cards
 * @property {Record<string, import("./protocol.js").Face>} faces
 * @property {string} theme
 * @property {boolean} most_wins
 * @property {number | null} usual_target
 * @property {string} problem
 */

const PARTS = "[data-needs], [data-seat], [data-row]";

/** @param {string} selector */
const all = (selector) => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(selector)),
];
const controls = all("[data-option]");

/** @type {Layout} */
export const layout = JSON.parse(byId("layout").textContent ?? "");

/** Asks about the game that is chosen now. @param {() => void} then */
export function layoutFollower(then) {
  const ask = latestAnswer(
    (answer) => {
      Object.assign(layout, answer);
      showLayout();
      then();
    },
    () => setText(byId("rules-problem"), word("noAnswer")),
  );
  const given = () => [...all("#variant, #players"), ...controls].filter(isGiven);
  return () => ask("advice/form", new URLSearchParams(given().map(({ name, value }) => [name, value])));
}

/** Disabled ones count too, as the next game may have them. @param {HTMLInputElement} control */
function isGiven(control) {
  return control.type !== "checkbox" || control.checked;
}

/** What is hidden is also disabled, so that it is not sent. */
export function showLayout() {
  for (const control of controls) {
    const line = /** @type {HTMLElement} */ (control.closest("label"));
    line.hidden = !layout.options.includes(control.name);
    control.disabled = line.hidden || layout.implied.includes(control.name);
    if (layout.implied.includes(control.name)) control.checked = true;
  }
  byId("options").hidden = !layout.options.length;
  setText(byId("chosen"), layout.summary);
  setText(byId("rules-problem"), layout.problem);
  byId("target", HTMLInputElement).placeholder = String(layout.usual_target ?? "");
  const parts = all(PARTS);
  for (const part of parts) part.hidden = isLacking(part.dataset);
  for (const field of all(`:is(${PARTS}) :is(input, select)`))
    field.disabled = parts.some((part) => part.hidden && part.contains(field));
  // Safari lists an option even if it is hidden.
  for (const option of all("#sheets option")) option.disabled = Boolean(option.hidden);
  layout.row_labels.forEach((label, row) => {
    for (const place of all(`[data-row="${row}"] [data-label]`)) setText(place, String(label));
  });
}

/** @param {DOMStringMap} part */
function isLacking({ needs, seat, row }) {
  if (needs && !layout.parts.includes(needs)) return true;
  return Number(seat) >= layout.players || Number(row) >= layout.row_labels.length;
}
