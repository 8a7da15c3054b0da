// The turn clock. The server sends seconds from now, so this device's own time need not be right.

import { byId, setText } from "./dom.js";

/** @import { Table } from "./protocol.js" */

const URGENT_MS = 5000;
/** @type {{ starts: number, ends: number } | null} */
let running = null;
let timer = 0;

/** @param {Table["clock"]} clock */
export function setClock(clock) {
  const now = Date.now();
  running = clock && { starts: now + clock.starts_in * 1000, ends: now + clock.ends_in * 1000 };
  tick();
}

function tick() {
  const face = byId("clock");
  face.hidden = !running;
  clearTimeout(timer);
  if (!running) return;
  const whole = running.ends - running.starts;
  const left = Math.max(0, Math.min(whole, running.ends - Date.now()));
  setText(face, String(Math.ceil(left / 1000 - 0.05)));
  face.style.setProperty("--left", String(left / whole));
  face.classList.toggle("urgent", left < Math.min(URGENT_MS, whole));
  timer = setTimeout(tick, 200);
}
