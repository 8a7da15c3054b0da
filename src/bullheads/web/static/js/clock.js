// The turn clock. The server sends seconds from now, so this device's own time need not be right.

import { byId, setText } from "./dom.js";
import { laidMoves } from "./layout.js";
import { state } from "./state.js";
import { word } from "./words.js";

/** @import { Table } from "./protocol.js" */

const WEEKDAY_IS_CLEAR_MS = 5 * 24 * 3600 * 1000;
const URGENT_MS = 5000;
const LAST_MOMENT_MS = 900; // in which a move still reaches the server
/** @type {{ starts: number, ends: number } | null} */
let running = null;
let slow = false;
let timer = 0;

/** @param {Table} table */
export function setClock({ clock, slow: timeForAMove }) {
  const now = Date.now();
  slow = timeForAMove !== null;
  running = clock && { starts: now + clock.starts_in * 1000, ends: now + clock.ends_in * 1000 };
  tick();
}

/** A slow game's deadline as a date, or else nothing. */
export function deadlineInWords() {
  if (!running || !slow) return "";
  const soon = running.ends - Date.now() < WEEKDAY_IS_CLEAR_MS;
  const date = new Date(running.ends).toLocaleString(document.documentElement.lang, {
    ...(soon ? { weekday: "short" } : { day: "numeric", month: "short" }),
    hour: "numeric",
    minute: "2-digit",
  });
  return word("deadline", { date });
}

function tick() {
  const face = byId("clock");
  face.hidden = !running || slow;
  clearTimeout(timer);
  if (!running) return;
  const whole = running.ends - running.starts;
  const left = Math.max(0, Math.min(whole, running.ends - Date.now()));
  setText(face, String(Math.ceil(left / 1000 - 0.05)));
  face.style.setProperty("--left", String(left / whole));
  face.classList.toggle("urgent", left < Math.min(URGENT_MS, whole));
  timer = setTimeout(tick, slow ? Math.max(200, left - URGENT_MS) : 200);
  if (left > 0 && left < LAST_MOMENT_MS) confirmWhatIsLaid();
}

/** A turn that you have laid out is more your own than the one that a stand-in would make. */
function confirmWhatIsLaid() {
  // Someone who owes nothing has confirmed a turn, and that one stands.
  if (!state.table?.game?.waiting_for.includes(state.you?.seat ?? -1)) return;
  if (laidMoves().length || document.querySelector("#hand .laid")) document.getElementById("play")?.click();
}
