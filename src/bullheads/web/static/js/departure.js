// Leaving the table, and being told why when a seat is lost in any other way.

import { byId } from "./dom.js";
import { ask } from "./requests.js";
import { state } from "./state.js";

/** @import { TableMessage } from "./protocol.js" */

const { table: path = "", home = "" } = byId("page").dataset;
// The table's other tabs in this browser must not take a leaving for a removal.
const tabs = new BroadcastChannel(location.pathname);
let leaving = false;
/** @type {number | null} Who this page last was. */
let id = null;

tabs.onmessage = ({ data }) => {
  leaving = data;
};

/** @param {boolean} now */
function setLeaving(now) {
  leaving = now;
  tabs.postMessage(now);
}

export function leave() {
  setLeaving(ask({ type: "remove", person: state.you?.id }));
}

export function stay() {
  if (leaving) setLeaving(false);
}

/** @param {TableMessage} message */
export function noticeDeparture({ table, you }) {
  id = you?.id ?? id;
  if (you || id === null) {
    state.unseated = null;
  } else if (leaving) {
    location.assign(home);
  } else {
    const elsewhere = [...table.players, ...table.watchers].some((one) => one.id === id && !one.gone);
    state.unseated ??= elsewhere ? "moved" : "removed";
    if (table.game) return;
    // The page for joining shows the reason that its address names.
    history.replaceState(null, "", `${path}#${state.unseated}`);
    location.reload();
  }
}
