// The side panel of a wide screen. On a narrower one, the coach lies above the hand and the story in Last turn.

import { byId } from "./dom.js";
import { paint } from "./state.js";

const wide = matchMedia("(min-width: 72rem) and (min-height: 32rem)");

export const hasSidePanel = () => wide.matches;

function dock() {
  if (wide.matches) byId("side").prepend(byId("coach"), byId("turns"));
  else {
    byId("action").after(byId("coach"));
    byId("last-turn").append(byId("turns"));
  }
  paint();
}

wide.addEventListener("change", dock);
dock();
