// Says beside "Play against bots" what is chosen.

import { byId, setText } from "./dom.js";

const choices = byId("quick-choices");

/** @param {string} name */
function radios(name) {
  return /** @type {HTMLInputElement[]} */ ([...choices.querySelectorAll(`[name="${name}"]`)]);
}

/** @param {string} name */
function chosen(name) {
  return /** @type {HTMLInputElement} */ (radios(name).find(({ checked }) => checked));
}

function showChoice() {
  const [game, counts] = [chosen("variant"), radios("opponents")];
  const most = Number(game.dataset.opponents);
  for (const count of counts) count.disabled = Number(count.value) > most;
  if (chosen("opponents").disabled) counts[most - 1].checked = true;
  for (const part of byId("chosen").querySelectorAll("[data-shows]")) {
    part.textContent = chosen(part.getAttribute("data-shows") ?? "").dataset.words ?? "";
  }
  setText(byId("chosen-summary"), game.dataset.summary ?? "");
  choices.querySelector("summary use")?.setAttribute("href", `#cover-${game.value}`);
}

choices.addEventListener("change", showChoice);
addEventListener("pageshow", showChoice); // by when a browser has put back what was ticked before
