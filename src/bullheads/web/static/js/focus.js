// Keeps a keyboard player's place: focus follows your own decisions, and nobody else's.

import { byId } from "./dom.js";
import { choices, state } from "./state.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -Infinity, End: Infinity };
let before = "";
let place = 0;
/** @type {HTMLElement | null} The last to have had focus, which may since have gone from the page. */
let focused = null;

addEventListener("keyup", () => document.documentElement.classList.add("keyboard"), { once: true });

document.addEventListener("keydown", (event) => {
  const group = event.target instanceof Element ? event.target.closest("#hand, #rows") : null;
  if (!group || !(event.key in STEPS) || event.altKey || event.metaKey) return;
  event.preventDefault();
  const buttons = [...group.querySelectorAll("button")];
  const index = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + STEPS[event.key];
  buttons[Math.max(0, Math.min(index, buttons.length - 1))]?.focus();
});

// A key that is held down would select a card, play it, and go on to the next.
byId("game").addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

document.addEventListener("focusin", ({ target }) => {
  focused = target instanceof HTMLElement ? target : null;
});

byId("hand").addEventListener("focusin", (event) => {
  place = Math.max(0, [...byId("hand").children].indexOf(/** @type {Element} */ (event.target)));
});

function task() {
  if (!byId("result").hidden) return "result";
  if (state.table?.paused) return "paused";
  return ["play", "row", "keep", "draft"].find((kind) => choices(kind).length) ?? "";
}

/** @param {Element | null} node */
function showing(node) {
  return node instanceof HTMLElement && node.offsetParent !== null;
}

export function paintFocus() {
  const [now, active] = [task(), document.activeElement];
  const changed = now !== before;
  before = now;
  if (document.querySelector("dialog[open]")) return;
  const dropped = !showing(active) && (changed || (focused !== null && !showing(focused)));
  // A pause is often someone else's doing, and an Enter that was meant for a card must not end it.
  const led = changed && now !== "paused" && byId("game").contains(active);
  if (!dropped && !led) return;
  const cards = byId("hand").querySelectorAll("button");
  /** @type {Record<string, HTMLElement | null>} */
  const targets = {
    result: byId("result-title"),
    paused: byId("pause").querySelector("button"),
    play: byId("hand").contains(active) ? null : cards[Math.min(place, cards.length - 1)],
    // The list and not its first button, so that a key still held down takes nothing.
    row: byId("rows"),
    keep: byId("rows"),
    draft: byId("pool").contains(active) ? null : byId("pool"),
  };
  targets[now]?.focus({ preventScroll: true });
}
