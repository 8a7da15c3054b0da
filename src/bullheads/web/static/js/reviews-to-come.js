// While the visitor's games are being reviewed, their page is drawn anew. Asking also keeps the reviews coming.

import { showDates } from "./dates.js";
import { byId } from "./dom.js";
import { fetchPart } from "./fragment.js";

const EVERY_MS = 2500;
let drawn = "";

async function look() {
  const fresh = document.hidden ? null : await fetchPart(location.href, "own");
  // A puzzle needs styles and scripts that the page which waits for one lacks.
  if (fresh === "gone" || fresh?.querySelector("#puzzle")) return location.reload();
  if (fresh && fresh.outerHTML !== drawn) {
    drawn = fresh.outerHTML;
    redraw(fresh);
  }
  wait();
}

/** @param {HTMLElement} fresh */
function redraw(fresh) {
  const focused = document.activeElement?.id;
  for (const { id } of byId("own").querySelectorAll("details[open]")) {
    fresh.querySelector(`#${id}`)?.setAttribute("open", "");
  }
  byId("own").replaceWith(fresh);
  showDates();
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

function wait() {
  if (byId("own").hasAttribute("data-to-come")) setTimeout(look, EVERY_MS);
}

wait();
