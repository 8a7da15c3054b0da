// Keeps the top of a club's page fresh: who is at the table, and requests to the host.

import "./copy.js";
import { byId } from "./dom.js";
import { fetchPart } from "./fragment.js";

const REFRESH_MS = 4000;
const now = byId("now");
// Not the page's own address, which after a refusal is a form's.
const address = now.dataset.club ?? "";
let drawn = now.innerHTML.trim();

function sentences() {
  return [...now.querySelectorAll("p")].map((paragraph) => paragraph.textContent);
}

/** @param {HTMLElement} fresh */
function redraw(fresh) {
  drawn = fresh.innerHTML.trim();
  const [focused, told] = [document.activeElement?.id, sentences()];
  for (const field of now.querySelectorAll("input[type=text], select")) {
    const twin = fresh.querySelector(`[name=${field.getAttribute("name")}]`);
    if (twin && "value" in twin && "value" in field) twin.value = field.value;
  }
  now.replaceChildren(...fresh.childNodes);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  const news = sentences().filter((sentence) => !told.includes(sentence));
  byId("spoken").textContent = news.join(" ");
}

async function refresh() {
  const fresh = document.hidden ? null : await fetchPart(`${address}?now=1`, "now");
  // The host has said yes, which changes more than this part of the page.
  if (fresh && fresh.dataset.member !== now.dataset.member) return location.replace(address);
  const typing = now.contains(document.activeElement) && document.activeElement?.matches("input, select");
  if (fresh && !typing && fresh.innerHTML.trim() !== drawn) redraw(fresh);
  setTimeout(refresh, REFRESH_MS);
}

setTimeout(refresh, REFRESH_MS);
