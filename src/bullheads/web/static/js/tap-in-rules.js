// The game and the options of the advice form, and the cards and rows that follow from them.

import { byId, setText } from "./dom.js";

const PARTS = "[data-needs], [data-seat], [data-row]";

const variant = byId("variant", HTMLSelectElement);
const players = byId("players", HTMLSelectElement);
const controls = [
  .../** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */ (
    document.querySelectorAll("[data-option]")
  ),
];

const words = (text = "") => text.split(" ").filter(Boolean);
const upTo = (/** @type {number} */ last) => Array.from({ length: last }, (_, index) => String(index + 1));

/** Offers the options that the game takes, and gives their values. A switch is 0 or 1. */
function settleOptions() {
  const taken = words(variant.selectedOptions[0].dataset.options);
  const implied = controls.flatMap((control) =>
    control.matches(":checked") ? words(control.dataset.implies) : [],
  );
  /** @type {Record<string, number>} */
  const values = {};
  const chosen = [];
  for (const control of controls) {
    const line = /** @type {HTMLElement} */ (control.closest("label"));
    line.hidden = !taken.includes(control.name);
    control.disabled = line.hidden || implied.includes(control.name);
    if (line.hidden) continue;
    const name = line.querySelector("[data-name]")?.textContent;
    if (control instanceof HTMLInputElement) {
      control.checked ||= implied.includes(control.name);
      values[control.name] = Number(control.checked);
      if (control.checked) chosen.push(name);
    } else {
      values[control.name] = Number(control.value);
      if (control.value !== control.dataset.usual) chosen.push(`${name}: ${control.value}`);
    }
  }
  byId("options").hidden = !Object.keys(values).length;
  setText(byId("chosen"), chosen.join(" · "));
  return values;
}

/** Shows the parts of the form that this game and table have. The others are not sent. @param {Record<string, unknown>} has */
function settleParts(has) {
  const lacking = (/** @type {HTMLElement} */ { dataset: { needs, seat, row } }) =>
    Boolean(needs && !has[needs]) || Number(seat) >= Number(players.value) || Number(row) >= Number(has.rows);
  const parts = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(PARTS))];
  for (const part of parts) part.hidden = lacking(part);
  for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll(`:is(${PARTS}) :is(input, select)`)
  )) {
    field.disabled = parts.some((part) => part.hidden && part.contains(field));
  }
}

export function settleRules() {
  const game = variant.selectedOptions[0].dataset;
  const options = settleOptions();
  const dealt = Number(players.value) * options.hand_size + options.row_count;
  const labels = options.row_count ? upTo(options.row_count) : words(game.labels);
  const openHands = options.draft || options.pass_hands;
  const hasTarget = game.target && !options.pass_hands;
  settleParts({
    rows: labels.length,
    jokers: game.jokers,
    draft: options.draft,
    "own-rows": game.ownRows,
    "open-hands": openHands,
    known: game.ownRows || openHands,
    target: hasTarget,
    race: hasTarget && words(game.options).includes("race"),
  });
  byId("target", HTMLInputElement).placeholder = game.target ?? "";
  return {
    jokers: words(game.jokers),
    numbers: upTo(options.tight_deck ? Math.min(dealt, Number(game.deck)) : Number(game.deck)),
    labels,
  };
}
