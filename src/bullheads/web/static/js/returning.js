// Going away from a slow game, and coming back to it.

import { rest } from "./connection.js";
import { notificationsAreOn } from "./notifications.js";
import { ask, latest } from "./requests.js";
import { state } from "./state.js";
import { lastHeard, markUnread } from "./talk.js";

const STORED_AS = "bullheads-seen";
const TABLES_KEPT = 200;
/** @typedef {{ code: string, turn: string, heard: number }} Seen */

let returned = true;

/** @returns {Seen[]} */
function recall() {
  try {
    return JSON.parse(localStorage.getItem(STORED_AS) ?? "[]");
  } catch {
    return []; // storage can be switched off
  }
}

/** @param {Seen} seen */
function remember(seen) {
  const others = recall().filter(({ code }) => code !== seen.code);
  try {
    localStorage.setItem(STORED_AS, JSON.stringify([seen, ...others].slice(0, TABLES_KEPT)));
  } catch {
    // As above.
  }
}

/** The page has caught up with the table, without showing the events that led there. */
export function noteReturn() {
  returned = true;
}

/** Shows the last turn if it was played while this browser was not looking. */
export function paintReturn() {
  const { table, you } = state;
  const heard = lastHeard();
  if (!table?.slow || !you || document.hidden || state.animating || heard === null) return;
  const [code, game] = [table.code, latest.game];
  if (game?.number !== table.game?.number) return; // its felt is still being loaded
  const turn = game ? `${game.number} ${game.deal} ${game.turn}` : "";
  if (returned) {
    const seen = recall().find((seen) => seen.code === code);
    if (seen && heard > seen.heard) markUnread();
    const played = game && !game.result && (game.deal > 1 || game.turn > 1);
    if (played && turn !== seen?.turn && !document.querySelector("dialog[open]")) ask({ type: "last_turn" });
  }
  returned = false;
  remember({ code, turn, heard });
}

document.addEventListener("visibilitychange", () => {
  if (!state.table?.slow) return;
  returned = true;
  // The server sends no push to someone who is connected.
  if (document.hidden && notificationsAreOn() && !state.unconfirmed) rest();
  else paintReturn();
});
