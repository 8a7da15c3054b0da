// Tapping a position in. Each tap puts a card into the list that was touched last, or takes it out again.

import "./hints.js";
import { byId, onClick } from "./dom.js";
import { layout, layoutFollower, showLayout } from "./tap-in-form.js";

const OF_ONE_DEAL = "[data-list], [name=other_hand_size], [name=pile_bulls]";

const form = byId("position", HTMLFormElement);
const seen = byId("seen", HTMLInputElement);
const lists = [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[data-list]"))];
const rows = lists.filter(({ name }) => name === "row");
const keys = /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-number]"));
let active = lists[0];
const followLayout = layoutFollower(paint);
/** @type {Promise<boolean> | null} */
let awaited = null;

const isJoker = (/** @type {string} */ card) => card.includes(".");
const sheetOf = (/** @type {Element} */ list) => list.closest("[data-sheet]")?.getAttribute("data-sheet");

/** @param {HTMLInputElement} list */
function cardsIn(list) {
  return (list.value.match(/0[.,]\d|\d+/g) ?? []).map((card) => card.replace(",", "."));
}

/** Lists rise, but in a row a joker lies where it was put. @param {HTMLInputElement} list @param {string} card */
function add(list, card) {
  const cards = cardsIn(list).filter((other) => other !== card);
  const stays = isJoker(card) && rows.includes(list);
  const higher = stays ? -1 : cards.findIndex((other) => Number(other) > Number(card));
  cards.splice(higher < 0 ? cards.length : higher, 0, card);
  list.value = cards.join(" ");
}

onClick("[data-number]", ({ dataset: { number: card = "" } }) => {
  const there = cardsIn(active).includes(card);
  for (const list of lists) {
    const cards = cardsIn(list);
    if (cards.includes(card)) list.value = cards.filter((other) => other !== card).join(" ");
  }
  if (!there) add(active, card);
  edited();
});

onClick("[data-taken]", (button) => {
  active = rows[Number(button.dataset.taken)];
  for (const card of cardsIn(active)) add(seen, card);
  active.value = "";
  edited();
});

onClick("#new-deal", () => {
  for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(OF_ONE_DEAL))) {
    field.value = "";
  }
  [active] = lists;
  edited();
});

onClick("[data-show]", ({ dataset: { show } }) => {
  active = lists.find((list) => sheetOf(list) === show) ?? active;
  paint();
});

form.addEventListener("focusin", ({ target }) => {
  active = lists.find((list) => list === target) ?? active;
  paint();
});
form.addEventListener("input", ({ target }) => {
  if (target instanceof Element && target.matches("#variant, #players, [data-option]")) rulesChanged();
  edited();
});

// Until the layout has come, the form would send the last game's fields.
form.addEventListener("submit", (event) => {
  if (!awaited) return;
  event.preventDefault();
  awaited.then(() => form.requestSubmit());
});

// Some browsers put back what was chosen before a reload.
addEventListener("pageshow", rulesChanged);

async function rulesChanged() {
  const asked = followLayout();
  awaited = asked;
  await asked;
  if (awaited === asked) awaited = null;
}

function edited() {
  document.getElementById("answer")?.remove();
  paint();
}

function paint() {
  if (active.disabled) [active] = lists;
  for (const sheet of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-sheet]"))) {
    sheet.hidden = !sheet.contains(active);
    form
      .querySelector(`[data-show="${sheet.dataset.sheet}"]`)
      ?.setAttribute("aria-pressed", String(!sheet.hidden));
  }
  for (const list of lists) list.closest(".list")?.classList.toggle("active", list === active);
  for (const key of keys) {
    const card = key.dataset.number ?? "";
    const home = lists.find((list) => !list.disabled && cardsIn(list).includes(card));
    // A card that the deck has lost keeps its key while it is listed, so that it can be taken out.
    key.hidden = !home && !layout.cards.includes(card);
    key.dataset.place = home?.dataset.list ?? "out";
    key.setAttribute("aria-pressed", String(home === active));
  }
}

showLayout();
paint();
