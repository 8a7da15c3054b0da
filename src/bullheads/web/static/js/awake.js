// Keeps the screen on: a phone that sleeps loses its seat to a bot, and nobody touches a TV.

import { setText } from "./dom.js";
import { word } from "./words.js";

const warning = document.getElementById("may-sleep");
let held = false;

/** @param {Event} [cause] */
async function keepAwake(cause) {
  if (held || document.hidden) return;
  // Browsers offer no lock over plain HTTP.
  if (!navigator.wakeLock) return warn(word("cannotStayAwake"));
  held = true;
  try {
    const lock = await navigator.wakeLock.request("screen");
    warn("");
    lock.onrelease = () => {
      held = false;
      keepAwake();
    };
  } catch {
    held = false;
    warn(word(cause instanceof UIEvent ? "cannotStayAwake" : "tapToStayAwake"));
  }
}

/** @param {string} text */
function warn(text) {
  if (warning) setText(warning, text);
}

// Safari grants the lock only during a tap or a key press. It sends no click for a tap on the background.
for (const event of ["visibilitychange", "click", "touchend", "keydown"]) {
  document.addEventListener(event, keepAwake, { capture: true, passive: true });
}
keepAwake();
