// Keeps a keyboard player's place: focus follows your own decisions, and nobody else's.

import { byId } from "./dom.js";
import { felt } from "./felt.js";
import { state } from "./state.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -Infinity, End: Infinity };
let before = "";
/** @type {HTMLElement | null} The last to have had focus, which may since have gone from the page. */
let focused = null;

addEventListener("keyup", () => document.documentElement.classList.add("keyboard"), { once: true });

document.addEventListener("keydown", (event) => {
  const group = event.target instanceof Element ? event.target.closest("[data-arrows]") : null;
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

function task() {
  if (!byId("result").hidden) return { name: "result", target: byId("result-title") };
  if (state.table?.paused) return { name: "paused", target: byId("pause").querySelector("button") };
  return state.table?.game ? felt.task() : null;
}

/** @param {Element | null} node */
function showing(node) {
  return node instanceof HTMLElement && node.offsetParent !== null;
}

export function paintFocus() {
  const { name: now, target } = task() ?? { name: "", target: null };
  const active = document.activeElement;
  const changed = now !== before;
  before = now;
  if (document.querySelector("dialog[open]")) return;
  const dropped = !showing(active) && (changed || (focused !== null && !showing(focused)));
  // A pause is often someone else's doing, and an Enter that was meant for a card must not end it.
  const led = changed && now !== "paused" && byId("game").contains(active);
  if (dropped || led) target?.focus({ preventScroll: true });
}
