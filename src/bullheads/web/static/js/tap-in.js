// Advice for real cards: typing a position in, and then each turn's cards, which the server plays.

import { byId, onClick, setText } from "./dom.js";
import { draw, mode, sheetOf } from "./tap-in-board.js";
import { layout, layoutFollower, showLayout } from "./tap-in-form.js";
import {
  cardsIn,
  fill,
  form,
  hand,
  inputs,
  lists,
  put,
  query,
  remember,
  resume,
  save,
  state,
  undo,
  without,
} from "./tap-in-state.js";
import { word } from "./words.js";

/** @import { Step } from "./tap-in-state.js" */

const PATIENCE_MS = 60_000; // as the coach's process may have to start
const QUICK_MS = 5000; // for which a first impression is shown before the coach is asked again

const setup = byId("setup", HTMLDialogElement);
const followLayout = layoutFollower(paint);
/** @type {Promise<unknown>} */
let layoutCome = Promise.resolve();
/** Of the card that is being typed. */
let digits = "";
/** The question that is on its way to the server. @type {object | null} */
let asking = null;
let untilFigures = 0;

function paint() {
  if (lists[state.active].disabled) state.active = lists.indexOf(hand);
  draw(digits, Boolean(asking));
  clearTimeout(untilFigures);
  const quick = mode() === "advice" && state.step?.hints[0].bulls === null;
  if (quick && !asking) untilFigures = setTimeout(ask, QUICK_MS);
}

/** After any change by the player. An answer that is still to come would no longer fit. */
function changed(problem = "") {
  [digits, asking] = ["", null];
  setText(byId("problem"), problem);
  paint();
  save();
}

function backToTheCards() {
  Object.assign(state, { step: null, played: [], chosen: [] });
}

/** A card is taken as soon as no further digit could make another of it. @param {string} digit */
function type(digit) {
  if (asking || state.played.length >= layout.players) return;
  digits += digits === "0" ? `.${digit}` : digit;
  if (layout.cards.some((card) => card !== digits && card.startsWith(digits))) paint();
  else enter();
}

function enter() {
  const card = digits;
  if (card && !layout.cards.includes(card)) return changed(word("noSuchCard", { card }));
  if (mode() === "turn") return card && play(card);
  if (!card) {
    nextLine();
    return changed();
  }
  remember();
  const list = lists[state.active];
  if (cardsIn(list.value).includes(card)) list.value = without(list, card).join(" ");
  else put(list, card);
  state.step = null;
  // As a deal begins, the hand is full and each row has one card.
  const dealt = cardsIn(hand.value).length === layout.hand_size;
  if (dealt && (list === hand || (list.name === "row" && list.value === card))) nextLine(true);
  return changed();
}

/** @param {boolean} [empty] Whether only a line without cards will do. */
function nextLine(empty) {
  const list = lists[state.active];
  const lines = lists.filter((each) => !each.disabled && sheetOf(each) === sheetOf(list));
  const at = lines.indexOf(list);
  const following = [...lines.slice(at + 1), ...lines.slice(0, at)];
  const next = following.find((each) => !empty || (!each.value && each.name === "row"));
  state.active = lists.indexOf(next ?? list);
}

function erase() {
  const list = lists[state.active];
  if (digits || (mode() === "cards" && !list.value)) return changed();
  remember();
  if (mode() === "turn") state.played.pop();
  else [list.value, state.step] = [cardsIn(list.value).slice(0, -1).join(" "), null];
  return changed();
}

/** @param {string} card */
function play(card) {
  remember();
  state.played.push(card);
  changed();
  if (state.played.length === layout.players) ask();
}

async function ask() {
  const mine = {};
  asking = mine;
  paint();
  await layoutCome; // or the last game's fields would be sent
  const fields = query();
  if (state.played.length) fields.set("played", state.played.join(" "));
  for (const choice of state.chosen) fields.append("chosen", choice);
  /** @type {Step | null} */
  const step = await fetch(`advice/step?${fields}`, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (asking !== mine) return;
  if (!step || step.problem) state.chosen.pop();
  else follow(step);
  changed(step ? step.problem : word("noAdvice"));
}

/** @param {Step} step */
function follow(step) {
  state.step = step;
  if (step.question || !state.played.length) return;
  fill(step.fields);
  Object.assign(state, { played: [], chosen: [], active: lists.indexOf(hand) });
}

/** @param {HTMLInputElement | undefined} list */
function edit(list) {
  if (digits && mode() === "cards") enter();
  if (mode() !== "cards") remember();
  backToTheCards();
  if (list) state.active = lists.indexOf(list);
  changed();
}

function takeBack() {
  if (!digits) undo();
  changed();
}

onClick("[data-digit]", ({ dataset }) => type(dataset.digit ?? ""));
onClick("#enter", enter);
onClick("#erase", erase);
onClick("#undo", takeBack);
onClick("[data-edit]", (button) => edit(lists.find((list) => list.nextElementSibling === button)));
onClick("[data-played]", ({ dataset }) => play(dataset.played ?? ""));
onClick("[data-chosen]", ({ dataset }, { detail }) => {
  if (asking || detail > 1) return; // a double tap must not answer the next question too
  remember();
  state.chosen.push(dataset.chosen ?? "");
  ask();
});
onClick("#open-setup", () => setup.showModal());
onClick("[data-close]", () => setup.close());
onClick("#new-deal", () => {
  remember();
  fill({ total: inputs("[name=total]").map(({ value }) => value) });
  backToTheCards();
  edit(hand);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  setup.close();
  if (digits) enter();
  if (!asking) ask();
});

form.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLSelectElement || target instanceof HTMLInputElement)) return;
  if (target.id === "sheets") {
    edit(lists.find((list) => !list.disabled && sheetOf(list) === target.value));
    return;
  }
  if (target.matches("#variant, #players, [data-option]")) layoutCome = followLayout();
  backToTheCards();
  changed();
});

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (setup.open || (target instanceof Element && target.matches("input, select"))) return;
  if (event.ctrlKey || event.metaKey || event.altKey) {
    if (key === "z") takeBack();
    return;
  }
  if (byId("keys").hidden) return;
  if (/^\d$/.test(key)) type(key);
  else if (key === "Backspace") erase();
  else if (digits && [" ", "Enter", ","].includes(key)) {
    event.preventDefault();
    enter();
  }
});

if (resume()) {
  setText(byId("problem"), "");
  layoutCome = followLayout();
}
showLayout();
paint();
