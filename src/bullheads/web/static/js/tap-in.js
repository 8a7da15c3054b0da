// Tapping a position in. Each tap puts a card into the list that was touched last, or takes it out again.

import "./hints.js";
import { byId, onClick } from "./dom.js";

const form = byId("position", HTMLFormElement);
const variant = byId("variant", HTMLSelectElement);
const seen = byId("seen", HTMLInputElement);
const lists = [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[data-list]"))];
const rows = lists.filter(({ name }) => name === "row");
const keys = /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-number]"));
let active = lists[0];

/** @param {HTMLInputElement} list */
function cardsIn(list) {
  return (list.value.match(/\d+/g) ?? []).map(Number);
}

/** @param {HTMLInputElement} list @param {number[]} cards */
function fill(list, cards) {
  list.value = [...new Set(cards)].sort((a, b) => a - b).join(" ");
}

onClick("[data-number]", (key) => {
  const card = Number(key.dataset.number);
  const there = cardsIn(active).includes(card);
  for (const list of lists) {
    const cards = cardsIn(list);
    if (cards.includes(card))
      fill(
        list,
        cards.filter((other) => other !== card),
      );
  }
  if (!there) fill(active, [...cardsIn(active), card]);
  edited();
});

onClick("[data-taken]", (button) => {
  active = rows[Number(button.dataset.taken)];
  // Where taken cards go into a hand, they are not gone.
  if (!variant.selectedOptions[0].dataset.returning) fill(seen, [...cardsIn(seen), ...cardsIn(active)]);
  active.value = "";
  edited();
});

onClick("#new-deal", () => {
  for (const list of lists) list.value = "";
  [active] = lists;
  edited();
});

form.addEventListener("focusin", ({ target }) => {
  active = lists.find((list) => list === target) ?? active;
  paint();
});
form.addEventListener("input", edited);

function edited() {
  document.getElementById("answer")?.remove();
  paint();
}

function paint() {
  const { deck, labels = "" } = variant.selectedOptions[0].dataset;
  rows.forEach((row, index) => {
    const [label, line] = [labels.split(" ")[index], /** @type {HTMLElement} */ (row.closest(".list"))];
    line.hidden = row.disabled = !label;
    for (const place of line.querySelectorAll("[data-label]")) place.textContent = label ?? "";
  });
  if (active.disabled) [active] = lists;
  for (const list of lists) list.closest(".list")?.classList.toggle("active", list === active);
  for (const key of keys) {
    const card = Number(key.dataset.number);
    const home = lists.find((list) => !list.disabled && cardsIn(list).includes(card));
    key.hidden = card > Number(deck);
    key.dataset.place = home?.dataset.list ?? "out";
    key.setAttribute("aria-pressed", String(home === active));
  }
}

paint();
