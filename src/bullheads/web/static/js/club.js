// Keeps the live part of a club's pages fresh, and leads you to your table when a round begins.

import "./copy.js";
import { byId } from "./dom.js";
import { fetchPart } from "./fragment.js";

const REFRESH_MS = 3000;
const now = byId("now");
// Not the page's own address, which after a refusal is a form's.
const address = now.dataset.page ?? "";
let drawn = now.innerHTML.trim();

const sentences = () => [...now.querySelectorAll("p")].map((paragraph) => paragraph.textContent);
const ownTable = () => /** @type {HTMLFormElement | null} */ (now.querySelector("#to-own-table"));

/** @param {HTMLElement} fresh */
function redraw(fresh) {
  drawn = fresh.innerHTML.trim();
  const [focused, told, table] = [document.activeElement?.id, sentences(), ownTable()?.dataset.code];
  for (const field of now.querySelectorAll("input[type=text], select")) {
    const twin = fresh.querySelector(`${field.localName}[name=${field.getAttribute("name")}]`);
    if (twin && "value" in twin && "value" in field) twin.value = field.value;
  }
  const unfolded = [...now.querySelectorAll("details[open] > summary")].map((each) => each.textContent);
  for (const details of fresh.querySelectorAll("details")) {
    details.open = unfolded.includes(details.firstElementChild?.textContent ?? "");
  }
  now.replaceChildren(...fresh.childNodes);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  const news = sentences().filter((sentence) => !told.includes(sentence));
  byId("spoken").textContent = news.join(" ");
  if (ownTable()?.dataset.code !== table) ownTable()?.submit();
}

async function refresh() {
  const asked = address + (address.includes("?") ? "&now=1" : "?now=1");
  const fresh = document.hidden ? null : await fetchPart(asked, "now");
  // A deleted club, a ban or a host's yes changes more than this part of the page.
  if (fresh === "gone" || (fresh && fresh.dataset.member !== now.dataset.member)) {
    return location.replace(address);
  }
  const typing = now.contains(document.activeElement) && document.activeElement?.matches("input, select");
  const called = fresh?.querySelector("#to-own-table") && !ownTable();
  if (fresh && (called || !typing) && fresh.innerHTML.trim() !== drawn) redraw(fresh);
  setTimeout(refresh, REFRESH_MS);
}

setTimeout(refresh, REFRESH_MS);
