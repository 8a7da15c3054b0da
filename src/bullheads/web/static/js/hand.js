// Your hand. One tap selects a card, and a second tap or the Play button plays it.

import { byId, html, icon, keyed, onClick } from "./dom.js";
import { card, cardFrom } from "./pieces.js";
import { move } from "./requests.js";
import { sound } from "./sounds.js";
import { choices, paint, pick, state, underWay } from "./state.js";

const CARD_SHAPE = 1.4;
const hand = byId("hand");

/** @param {EventTarget | null} target */
function cardAt(target) {
  const button = target instanceof Element ? target.closest("#hand button") : null;
  return button instanceof HTMLElement ? cardFrom(button.dataset.card ?? "") : null;
}

onClick("#hand button", (button) => {
  const tapped = cardAt(button);
  if (tapped !== null && tapped === state.selected) return playSelected();
  state.selected = tapped === pick() ? null : tapped;
  sound("select");
  paint();
});

onClick("#play", () => {
  if (state.table?.game?.draft) return;
  // The button is of no more use in this turn, and the hand is where the next move is made.
  const button = hand.querySelector('[aria-pressed="true"]');
  if (button instanceof HTMLElement) button.focus({ preventScroll: true });
  playSelected();
});

function playSelected() {
  if (state.selected === null) return;
  sound("place");
  move("play", state.selected);
}

/** @param {import("./protocol.js").Card | null} hovered */
function hover(hovered) {
  if (hovered === state.hovered) return;
  state.hovered = hovered;
  paint();
}

hand.addEventListener("pointermove", (event) => event.pointerType === "mouse" && hover(cardAt(event.target)));
hand.addEventListener("pointerleave", () => hover(null));
new ResizeObserver(arrange).observe(hand, { box: "border-box" });

export function paintHand() {
  const game = state.table?.game;
  const cards = state.you?.play?.hand ?? [];
  const keys = cards.map((number) => `${number} ${game?.number} ${game?.deal}`);
  const playable = choices("play");
  keyed(hand, keys, (key) => {
    const number = cardFrom(key.split(" ")[0]);
    return html("button", { type: "button", "data-card": number }, card(number), icon("check"));
  }).forEach((button, index) => {
    const number = cards[index];
    button.setAttribute("aria-label", state.faces[number].label);
    button.setAttribute("aria-description", state.you?.play?.previews[number]?.text ?? "");
    button.setAttribute("aria-disabled", String(!playable.includes(number)));
    button.setAttribute("aria-pressed", String(number === (state.selected ?? pick())));
    const picked = number === state.you?.play?.pick;
    button.classList.toggle("picked", picked);
    button.classList.toggle("unsent", !picked && number === underWay("play")?.value);
  });
  arrange();
}

/** Choose the number of lines that makes the cards largest. */
function arrange() {
  const count = Math.max(hand.children.length, 1);
  // A pixel is left over, since widths can be fractions and a line that is too long by any amount wraps.
  const [width, height] = [hand.offsetWidth - 1, hand.offsetHeight];
  const size = (/** @type {number} */ lines) =>
    Math.min(width / Math.ceil(count / lines), height / lines / CARD_SHAPE);
  const lines = [1, 2, 3, 4].reduce((best, other) => (size(other) > size(best) * 1.05 ? other : best));
  const across = Math.ceil(count / lines);
  // Buttons are wider than their cards where there is room, which makes them easier to hit.
  const pitch = Math.min(width / across, size(lines) * (lines > 1 ? 1.45 : 1.05));
  hand.style.setProperty("--lines", String(lines));
  hand.style.setProperty("--pitch", `${Math.floor(pitch * 10) / 10}px`);
  hand.style.setProperty("--indent", `${Math.max(0, Math.floor((width - pitch * across) / 2) - 1)}px`);
}
