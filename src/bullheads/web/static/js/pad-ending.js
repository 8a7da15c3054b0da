// When a score pad's game is over: at a target, after some deals, or once everyone has played every hand.

import { byId, setValue } from "./dom.js";

/** @typedef {{ kind: string, limit: string }} Ending An empty `limit` stands for the game's usual one. */

const variant = byId("variant", HTMLSelectElement);
const kinds = byId("ending", HTMLSelectElement);
const limit = byId("limit", HTMLInputElement);

/** The ending after this control was changed. @param {EventTarget | null} control @param {Ending} [before] */
export function endingAfter(control, before) {
  if (control === variant) return undefined;
  if (control === kinds) return { kind: kinds.value, limit: "" };
  return control === limit ? { kind: kinds.value, limit: limit.value } : before;
}

/** @param {Ending | undefined} chosen Without one, the game ends as it is printed. */
export function showEnding(chosen) {
  const game = variant.selectedOptions[0].dataset;
  for (const kind of kinds.options)
    kind.hidden = kind.disabled = !game.options?.split(" ").includes(kind.value);
  setValue(kinds, chosen?.kind ?? (game.target ? "target" : "deals"));
  const [{ dataset, text }] = kinds.selectedOptions;
  limit.hidden = !dataset.most;
  limit.max = dataset.most ?? "";
  limit.placeholder = game[kinds.value] || "1";
  limit.setAttribute("aria-label", text);
  if (limit !== document.activeElement) setValue(limit, chosen?.limit || limit.placeholder);
}

/** @param {number} deals @param {number[]} totals */
export function hasEnded(deals, totals) {
  if (kinds.value === "pass_hands") return deals >= totals.length;
  const end = Number(limit.value) >= 1 ? Number(limit.value) : Number(limit.placeholder);
  return (kinds.value === "deals" ? deals : Math.max(...totals)) >= end;
}
