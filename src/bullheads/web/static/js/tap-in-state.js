// What has been tapped in, and the way back. It lives in the tab's history entry, so it survives a reload.

import { byId } from "./dom.js";

/** @import { Hint } from "./protocol.js" */

/**
 * @typedef {object} Step As in web/advice_steps.py.
 * @property {Hint[]} hints
 * @property {string} told
 * @property {string} question
 * @property {[string, string][]} choices
 * @property {Record<string, string[]>} fields
 * @property {string} problem
 */

const MOST_UNDONE = 80;

export const form = byId("position", HTMLFormElement);
/** @param {string} selector */
export const inputs = (selector) => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(selector)),
];
export const lists = inputs("[data-list]");
export const hand = inputs("[name=hand]")[0];
const ofPosition = inputs("[data-list], [name=other_hand_size], [name=pile_bulls], [name=total]");
const ofRules = inputs("#variant, #players, [data-option], [name=target], [name=race]");

export const state = {
  active: lists.indexOf(hand),
  /** The server's last answer, until something is changed. @type {Step | null} */
  step: JSON.parse(byId("step").textContent ?? "null"),
  /** The turn's cards by player, and then its choices. @type {string[]} */
  played: [],
  /** @type {string[]} */
  chosen: [],
};

const snapshot = () => ({ state: structuredClone(state), values: ofPosition.map(({ value }) => value) });
/** @type {ReturnType<typeof snapshot>[]} */
let past = [];

/** @param {ReturnType<typeof snapshot>} saved */
function restore(saved) {
  Object.assign(state, saved.state);
  for (const [index, field] of ofPosition.entries()) field.value = saved.values[index];
}

/** Call this before each change that Undo takes back. */
export function remember() {
  past = [...past.slice(1 - MOST_UNDONE), snapshot()];
}

export const canUndo = () => past.length > 0;

export function undo() {
  const last = past.pop();
  if (last) restore(last);
}

/** The position, as a link to its advice has it. */
export function query() {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

export function save() {
  const rules = ofRules.map(({ value, checked }) => ({ value, checked }));
  const advised = state.step?.hints.length && !state.played.length;
  history.replaceState({ now: snapshot(), past, rules }, "", advised ? `?${query()}` : null);
}

/** Whether there was anything to bring back. */
export function resume() {
  const saved = history.state;
  if (saved?.now?.values.length !== ofPosition.length) return false;
  for (const [index, field] of ofRules.entries()) Object.assign(field, saved.rules[index]);
  restore(saved.now);
  past = saved.past;
  return true;
}

/** Those that are not given are emptied. @param {Record<string, string[]>} fields */
export function fill(fields) {
  for (const field of ofPosition) {
    field.value = fields[field.name]?.[inputs(`[name=${field.name}]`).indexOf(field)] ?? "";
  }
}

/** @param {string} text */
export function cardsIn(text) {
  return (text.match(/0[.,]\d|\d+/g) ?? []).map((card) => card.replace(",", "."));
}

/**
 * A card leaves any other list. Lists rise, but in a row a joker lies where it was put.
 * @param {HTMLInputElement} list @param {string} card
 */
export function put(list, card) {
  for (const each of lists) each.value = without(each, card).join(" ");
  const cards = cardsIn(list.value);
  const stays = card.includes(".") && list.name === "row";
  const higher = stays ? -1 : cards.findIndex((other) => Number(other) > Number(card));
  cards.splice(higher < 0 ? cards.length : higher, 0, card);
  list.value = cards.join(" ");
}

/** @param {HTMLInputElement} list @param {string} card */
export function without(list, card) {
  return cardsIn(list.value).filter((other) => other !== card);
}
