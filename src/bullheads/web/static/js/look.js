// The choice of an avatar and a theme, which count as soon as they are tapped.

import { html } from "./dom.js";

for (const form of document.querySelectorAll("form[data-look]")) {
  if (!(form instanceof HTMLFormElement)) continue;
  const failure = html("p", { class: "problem", role: "alert" }, form.dataset.failed);
  let sent = Promise.resolve();
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) preview(target);
    // One after the other, so that the last tap is the one that stays.
    sent = sent.then(async () => {
      if (await saved(form)) return failure.remove();
      form.append(failure);
      form.reset();
      for (const choice of form.querySelectorAll("input")) if (choice.checked) preview(choice);
    });
  });
}

/** @param {HTMLInputElement} choice */
function preview({ name, value, dataset }) {
  if (name === "felt") document.documentElement.dataset.cloth = value;
  if (!dataset.darkWhen) return;
  for (const node of document.querySelectorAll("[data-dark]")) node.setAttribute("media", dataset.darkWhen);
}

/** @param {HTMLFormElement} form */
async function saved(form) {
  const inputs = [...form.querySelectorAll("input")];
  const sending = inputs.filter(({ checked, type }) => checked || type === "hidden");
  const body = new URLSearchParams(sending.map(({ name, value }) => [name, value]));
  const answer = await fetch(form.action, { method: "POST", body, redirect: "manual" }).catch(() => null);
  if (answer?.type !== "opaqueredirect") return false;
  // What a reset goes back to.
  const shown = inputs.filter(({ checked }) => checked);
  for (const input of inputs) input.defaultChecked = sending.includes(input);
  for (const input of shown) input.checked = true;
  return true;
}
