// Keeps the top of a club's page fresh: who is at the table, and requests to the host.

import "./copy.js";
import { byId } from "./dom.js";
import { fetchPart } from "./fragment.js";

const REFRESH_MS = 4000;
const now = byId("now");
let drawn = now.innerHTML.trim();

async function refresh() {
  const fresh = document.hidden ? null : await fetchPart(`${location.pathname}?now=1`, "now");
  const typing = now.contains(document.activeElement) && document.activeElement?.matches("input, select");
  if (fresh && !typing && fresh.innerHTML.trim() !== drawn) {
    drawn = fresh.innerHTML.trim();
    const name = now.querySelector("input[name=name]");
    if (name) fresh.querySelector("input[name=name]")?.replaceWith(name);
    now.replaceChildren(...fresh.childNodes);
  }
  setTimeout(refresh, REFRESH_MS);
}

setTimeout(refresh, REFRESH_MS);
