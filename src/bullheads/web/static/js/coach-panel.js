// Whether the coach's panel shows, and how much of it. It never lies over the felt.

import { byId, onClick } from "./dom.js";
import { ask } from "./requests.js";
import { hasSidePanel } from "./side.js";
import { paint, state } from "./state.js";

const [panel, opener, more] = [byId("coach"), byId("open-coach"), byId("coach-more")];
/** @type {boolean | null} Until the player has chosen, it is open where it takes no room from the game. */
let chosen = null;
let enlarged = false;

const isOpen = () => chosen ?? hasSidePanel();

/** @param {boolean} open */
function setOpen(open) {
  [chosen, enlarged] = [open, false];
  if (panel.contains(document.activeElement)) opener.focus({ preventScroll: true });
  paint();
}

onClick("#open-coach, #coach-on", () => {
  if (state.table?.coach) setOpen(!isOpen());
  else if (ask({ type: "coach", on: true })) setOpen(true);
});
onClick("#close-coach", () => setOpen(false));
onClick("#coach-more", () => {
  enlarged = !enlarged;
  paint();
});
for (const node of [panel, opener]) {
  node.addEventListener("keydown", (event) => event.key === "Escape" && setOpen(false));
}

/** After the stage, which says whether the coach is on offer. */
export function paintCoachPanel() {
  const on = Boolean(state.table?.coach);
  panel.hidden = opener.hidden || !isOpen() || !(on || hasSidePanel());
  panel.classList.toggle("off", !on);
  panel.classList.toggle("enlarged", enlarged);
  more.ariaExpanded = String(enlarged);
  opener.ariaExpanded = String(on && !panel.hidden);
  opener.classList.toggle("on", on);
}
