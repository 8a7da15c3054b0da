// The game and the options of the advice form, and the cards and rows that follow from them.

import { byId, setText } from "./dom.js";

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

export function settleRules() {
  const { deck, jokers, labels, returning } = variant.selectedOptions[0].dataset;
  const options = settleOptions();
  const dealt = Number(players.value) * options.hand_size + options.row_count;
  return {
    jokers: words(jokers),
    numbers: upTo(options.tight_deck ? Math.min(dealt, Number(deck)) : Number(deck)),
    labels: options.row_count ? upTo(options.row_count) : words(labels),
    returning: Boolean(returning),
  };
}
