// The players' names on a score pad. A club's own pad picks them from its members.

import { byId, html } from "./dom.js";
import { word } from "./words.js";

const members = [...byId("members", HTMLDataListElement).options].map((option) => option.value);

/** Each name is in a text box with its `data-seat`. @param {string[]} names @param {HTMLFormElement} form */
export function nameFields(names, form) {
  return names.map((name, seat) => {
    const label = word("player", { seat: seat + 1 });
    const facts = { type: "text", "data-seat": seat, value: name, maxlength: form.dataset.longest ?? "" };
    if (!("pick" in form.dataset))
      return html("input", { ...facts, list: "members", "aria-label": label, placeholder: label });
    const box = html("input", { ...facts, "aria-label": word("newName", { seat: seat + 1 }) });
    return html("div", { class: "picked" }, picker(label, /** @type {HTMLInputElement} */ (box)), box);
  });
}

/** It fills the box, which shows only for someone new. @param {string} label @param {HTMLInputElement} box */
function picker(label, box) {
  const select = document.createElement("select");
  const someoneNew = new Option(word("someoneNew"), "");
  select.setAttribute("aria-label", label);
  select.append(new Option(label, ""), ...members.map((name) => new Option(name, name)), someoneNew);
  box.hidden = !box.value || members.includes(box.value);
  if (box.hidden) select.value = box.value;
  else someoneNew.selected = true;
  select.addEventListener("change", () => {
    box.value = select.value;
    box.hidden = !someoneNew.selected;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    if (!box.hidden) box.focus();
  });
  return select;
}
