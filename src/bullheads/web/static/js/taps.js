// What the felts share whose turns are laid out by taps, and then confirmed.

import { byId, html, icon, onClick } from "./dom.js";
import { glide } from "./glide.js";
import { slowness } from "./preferences.js";
import { sound } from "./sounds.js";
import { paint } from "./state.js";
import { word } from "./words.js";

const DOUBLE_TAP_MS = 450;
const GLIDE_MS = 220;

/** @type {{ button: HTMLElement | null, at: number }} */
let lastTap = { button: null, at: 0 };

/**
 * As a second tap takes back what the first did, the second of a double tap is passed over.
 * @param {string} felt
 * @param {string} selector
 * @param {(button: HTMLElement) => void} handle
 */
export function onTap(felt, selector, handle) {
  onClick(`[data-felt="${felt}"] ${selector}`, (button, { detail, timeStamp: at }) => {
    const doubled = detail > 0 && button === lastTap.button && at - lastTap.at < DOUBLE_TAP_MS;
    lastTap = { button, at };
    if (!doubled) handle(button);
  });
}

/** Sound a tap, and glide to what it has laid out. */
export function showTap() {
  sound("select");
  glide(paint, GLIDE_MS * slowness());
}

/** For a felt's `controls`. Backspace also undoes. @param {() => void} undo @param {() => void} confirm */
export function turnButtons(undo, confirm) {
  const undoButton = html("button", { type: "button", id: "undo", class: "round" }, icon("undo"));
  undoButton.ariaLabel = undoButton.title = word("undo");
  const confirmButton = html("button", { type: "button", id: "play", class: "primary" });
  undoButton.addEventListener("click", undo);
  confirmButton.addEventListener("click", confirm);
  byId("game").addEventListener("keydown", (event) => {
    if (event.key === "Backspace" && undoButton.isConnected) undoButton.click();
  });
  return { undoButton, confirmButton };
}
