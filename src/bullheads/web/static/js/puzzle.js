// Sends a puzzle's try without leaving the page, so that neither a reload nor Back can send it again.

import { byId } from "./dom.js";
import { reloadIfUpgraded } from "./upgrades.js";

const SETTLE_MS = 500;
let sending = false;

/** The second half of a double tap must neither skip an answer nor try a puzzle that nobody has seen. */
function settle() {
  const form = byId("puzzle");
  form.dataset.settling = "";
  setTimeout(() => delete form.dataset.settling, SETTLE_MS);
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
async function send(form, button) {
  const body = new URLSearchParams({ move: button?.getAttribute("value") ?? "" });
  const response = await fetch(form.action, { method: "POST", body });
  if (reloadIfUpgraded(response)) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const answered = page.getElementById("puzzle");
  if (!answered) return complain(page.querySelector(".problem")?.textContent);
  form.replaceWith(answered);
  settle();
  byId("answer").focus({ preventScroll: true });
  byId("answer").scrollIntoView({ block: "nearest" });
}

const noAnswer = document.getElementById("unsent")?.textContent;

/** @param {string | null} [text] */
function complain(text) {
  Object.assign(byId("unsent"), { hidden: false, textContent: text ?? noAnswer });
  byId("unsent").scrollIntoView({ block: "nearest" });
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter: button } = event;
  if (!(form instanceof HTMLFormElement) || form.id !== "puzzle") return;
  event.preventDefault();
  if (sending) return;
  sending = true;
  button?.classList.add("sent");
  await send(form, button).catch(() => complain());
  button?.classList.remove("sent");
  sending = false;
});

// A card that has several moves is picked up first, and put down by another tap.
document.addEventListener("click", ({ target }) => {
  const card = target instanceof Element ? target.closest("[data-pick]") : null;
  if (!card) return;
  const held = card.ariaPressed === "true" ? "" : card.getAttribute("data-pick");
  for (const each of document.querySelectorAll("[data-pick]")) {
    each.ariaPressed = String(Boolean(held) && each === card);
  }
  for (const move of document.querySelectorAll("[data-with]")) {
    move.toggleAttribute("hidden", move.getAttribute("data-with") !== held);
  }
});

settle();
