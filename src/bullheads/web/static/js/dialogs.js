// Opening and closing dialogs, and asking "are you sure?".

import { byId, onClick } from "./dom.js";

let confirmed = () => {};

/** @param {string} id */
export function openDialog(id) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId(id, HTMLDialogElement).showModal();
}

/** @param {string} question @param {string} yes @param {() => void} then */
export function confirmFirst(question, yes, then) {
  byId("confirm-text").textContent = question;
  byId("confirm-yes").textContent = yes;
  confirmed = then;
  openDialog("confirm");
}

onClick("#confirm-yes", () => confirmed());
onClick("[data-open]", (button) => openDialog(button.dataset.open ?? ""));
onClick("[data-close]", (button) => button.closest("dialog")?.close());

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const box = dialog.getBoundingClientRect();
    if (target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom)) dialog.close();
  });
}
