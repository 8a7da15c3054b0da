// Passing messages, for the eye and for screen readers.

import { byId, html } from "./dom.js";

let timer = 0;

/** @param {string} text @param {"news" | "error"} [kind] */
export function toast(text, kind = "news") {
  const node = byId("toast");
  node.textContent = text;
  node.className = kind;
  clearTimeout(timer);
  timer = setTimeout(() => node.replaceChildren(), kind === "error" ? 6000 : 3500);
  // An open dialog covers the toast, and a refusal must not go unseen.
  const dialog = document.querySelector("dialog[open]");
  if (dialog && kind === "error") {
    const copy = html("p", { class: "problem", role: "alert" }, text);
    dialog.firstElementChild?.after(copy);
    setTimeout(() => copy.remove(), 6000);
  }
}

/** @param {string} text */
export function announce(text) {
  byId("spoken").textContent = text;
}
