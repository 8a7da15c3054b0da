// Buttons with `data-copy`. While one has just been used, it reads `data-done`.

import { html, onClick } from "./dom.js";

onClick("[data-copy]", async (button) => {
  const text = button.dataset.copy ?? "";
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (!copied && !copyBySelecting(text, button)) return;
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = button.dataset.done ?? "";
  setTimeout(() => button.replaceChildren(button.dataset.label ?? ""), 2000);
});

/** Plain HTTP has no clipboard API. @param {string} text @param {HTMLElement} button */
function copyBySelecting(text, button) {
  const box = /** @type {HTMLTextAreaElement} */ (html("textarea", { class: "spoken", readonly: "" }, text));
  button.after(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  button.focus();
  return copied;
}
