// Steps through a replay without reloading, so that cards can glide. The links work without this too.

import { byId } from "./dom.js";
import { fetchPart } from "./fragment.js";
import { glide } from "./glide.js";

const GLIDE_MS = 450;
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next" };
let steps = Promise.resolve();
let waiting = 0;

function markCards() {
  for (const card of document.querySelectorAll(":is(.lying, .offer, .hands) bull-card")) {
    card.setAttribute("data-glide", `card ${card.getAttribute("number")}`);
  }
}

/** @param {string} id The link is looked up late, so that quick presses each go one step further. */
async function follow(id) {
  const link = document.getElementById(id);
  if (!(link instanceof HTMLAnchorElement)) return;
  const fresh = await fetchPart(link.href, "stop");
  if (!fresh || fresh === "gone") return location.assign(link.href);
  history.replaceState(null, "", link.href);
  const focused = document.activeElement?.id;
  glide(() => {
    byId("stop").replaceWith(fresh);
    markCards();
  }, GLIDE_MS);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  const told = [...document.querySelectorAll(".told p, #outcome")].map((node) => node.textContent?.trim());
  byId("spoken").textContent = [`${byId("place").textContent}.`, ...told].join(" ");
}

/** @param {string} id */
function step(id) {
  waiting++;
  steps = steps.then(() => follow(id)).finally(() => waiting--);
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("#stop a[id]") : null;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  step(link.id);
});

document.addEventListener("keydown", (event) => {
  if (!(event.key in KEYS) || event.altKey || event.metaKey) return;
  // A held key must not queue up steps that go on after it is let go.
  if (!(event.repeat && waiting)) step(KEYS[event.key]);
});

markCards();
