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

/** @param {string | null | undefined} address */
async function show(address) {
  if (!address) return;
  const fresh = await fetchPart(address, "stop");
  if (!fresh || fresh === "gone") return location.assign(address);
  history.replaceState(null, "", address);
  const focused = document.activeElement?.id;
  glide(() => {
    byId("stop").replaceWith(fresh);
    markCards();
  }, GLIDE_MS);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  const told = [...document.querySelectorAll(".told p, #outcome")].map((node) => node.textContent?.trim());
  byId("spoken").textContent = [`${byId("place").textContent}.`, ...told].join(" ");
}

/** @param {() => string | null | undefined} address */
function queue(address) {
  waiting++;
  steps = steps.then(() => show(address())).finally(() => waiting--);
}

/** @param {string} id The link is looked up late, so that quick presses each go one step further. */
function step(id) {
  queue(() => document.getElementById(id)?.getAttribute("href"));
}

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.id !== "slider") return;
  const address = target.dataset.addresses?.split(" ")[target.valueAsNumber];
  queue(() => address);
});

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("#stop a[id]") : null;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  step(link.id);
});

document.addEventListener("keydown", (event) => {
  if (!(event.key in KEYS) || event.altKey || event.metaKey) return;
  event.preventDefault(); // or the slider would take a step too
  // A held key must not queue up steps that go on after it is let go.
  if (!(event.repeat && waiting)) step(KEYS[event.key]);
});

markCards();
