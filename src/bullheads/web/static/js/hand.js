// Your hand. What a tap on a card does is up to the game.

import { byId, html, icon, keyed, redraw } from "./dom.js";
import { bestGrid, CARD_SHAPE } from "./fitting.js";
import { riskOf } from "./hints.js";
import { card, cardFrom } from "./pieces.js";
import { dealKey, state } from "./state.js";
import { word } from "./words.js";

/** @import { Card, Hint } from "./protocol.js" */

const hand = byId("hand");
let place = 0;
let lineShape = CARD_SHAPE;

new ResizeObserver(arrange).observe(hand, { box: "border-box" });
hand.addEventListener("focusin", (event) => {
  place = Math.max(0, [...hand.children].indexOf(/** @type {Element} */ (event.target)));
});

/** @param {EventTarget | null} target */
export function cardAt(target) {
  const button = target instanceof Element ? target.closest("#hand button") : null;
  return button instanceof HTMLElement ? cardFrom(button.dataset.card ?? "") : null;
}

/** @param {(card: Card | null) => void} hover Is told which card the mouse is over. */
export function onHover(hover) {
  hand.addEventListener(
    "pointermove",
    (event) => event.pointerType === "mouse" && hover(cardAt(event.target)),
  );
  hand.addEventListener("pointerleave", () => hover(null));
}

/** Where a keyboard comes back to the hand, unless it is there already. */
export function placeInHand() {
  const cards = hand.querySelectorAll("button");
  return hand.contains(document.activeElement) ? null : cards[Math.min(place, cards.length - 1)];
}

/**
 * @param {(button: HTMLElement, card: Card) => void} mark Says what can be done with each card.
 * @param {number} [showing] The shape of what must show of a card that the next line may cover.
 * @param {readonly Card[]} [cards] If there is more to tap than the cards that you hold.
 * @param {(card: Card) => HTMLElement} [draw]
 */
export function paintHand(mark, showing = CARD_SHAPE, cards = state.you?.play?.hand ?? [], draw = card) {
  lineShape = showing;
  const keys = cards.map((number) => `${number} ${dealKey()}`);
  const buttons = keyed(hand, keys, (key) => {
    const number = cardFrom(key.split(" ")[0]);
    const face = draw(number);
    const attributes = {
      type: "button",
      "data-card": number,
      "aria-label": face.getAttribute("label") ?? "",
    };
    return html("button", attributes, face, icon("check"), html("span", { class: "badge" }));
  });
  buttons.forEach((button, index) => {
    mark(button, cards[index]);
  });
  arrange();
  return buttons;
}

/**
 * A card that is laid out leaves its outline behind, so that the others stay put. The outline does not glide.
 * @param {HTMLElement} button @param {boolean} laid @param {string} glideName
 */
export function markLaid(button, laid, glideName) {
  const face = /** @type {HTMLElement} */ (button.querySelector("bull-card"));
  if (laid) delete face.dataset.glide;
  else face.dataset.glide = glideName;
  button.classList.toggle("laid", laid);
}

/** Put the coach's hint on a card, or take it off. @param {HTMLElement} button @param {Hint | undefined} hint @param {boolean} best */
export function paintBadge(button, hint, best) {
  const badge = /** @type {HTMLElement} */ (button.querySelector(".badge"));
  badge.dataset.risk = hint ? riskOf(hint.take_chance) : "";
  redraw(badge, [hint && best, hint?.chance_text], () => [hint && best && icon("star"), hint?.chance_text]);
  if (!hint) return;
  const more = coachSpeaksAlike() ? [hint.risk_text, hint.reason] : [button.getAttribute("aria-description")];
  const told = [...marksOf(hint), ...more].filter(Boolean).join(". ");
  if (told) button.setAttribute("aria-description", told);
}

const coachSpeaksAlike = () => byId("coach").lang === document.documentElement.lang;

/** A hint's marks for a card in the hand, where all is in the page's own language. @param {Hint} hint */
export function marksOf(hint) {
  return coachSpeaksAlike() ? hint.marks : hint.marks.map(() => word("best"));
}

/** Choose the number of lines that makes the cards largest. */
function arrange() {
  // A pixel is left over, since widths can be fractions and a line that is too long by any amount wraps.
  const [width, height] = [hand.offsetWidth - 1, hand.offsetHeight];
  const size = (/** @type {number} */ across, /** @type {number} */ lines) =>
    Math.min(width / across, height / (CARD_SHAPE + lineShape * (lines - 1)));
  // Another line must make the cards clearly larger.
  const { across, lines } = bestGrid(
    hand.children.length,
    (across, lines) => size(across, lines) / 1.05 ** lines,
  );
  // Buttons are wider than their cards where there is room, which makes them easier to hit.
  const pitch = Math.min(width / across, size(across, lines) * (lines > 1 ? 1.45 : 1.05));
  hand.style.setProperty("--lines", String(lines));
  hand.style.setProperty("--pitch", `${Math.floor(pitch * 10) / 10}px`);
  hand.style.setProperty("--indent", `${Math.max(0, Math.floor((width - pitch * across) / 2) - 1)}px`);
}
