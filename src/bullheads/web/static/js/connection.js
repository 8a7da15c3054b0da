// The socket. It comes back by itself after sleep, a change of network or a restart of the server.

import { byId, setText } from "./dom.js";
import { tv } from "./state.js";
import { isUpgraded } from "./upgrades.js";
import { word } from "./words.js";

/** @import { Message } from "./protocol.js" */

const GONE_FOR_GOOD = 4404;
const QUIET_MS = 8000; // of silence before asking whether the server is still there
const PATIENCE_MS = 5000; // for an answer, or for a new socket to open
const LONGEST_RETRY_MS = 3000;

/** @type {WebSocket | null} */
let socket = null;
/** @type {(() => void)[]} What happened before the rest of the table's code had loaded. */
const held = [];
/** @type {{ opened: () => void, received: (message: Message, stale: boolean) => void }} */
let listener = {
  opened: () => held.push(() => listener.opened()),
  received: (message, stale) => held.push(() => listener.received(message, stale)),
};
/** @type {AbortController | null} */
let knocking = null;
let failures = 0;
let timer = 0;
let refusal = "";
// What arrives between waking and the answer to a ping happened while the page slept.
let waking = false;
let resting = false;
let lastTick = Date.now();

// The page loads this module first, so that the socket opens while the rest is still on its way.
open();

/** @param {typeof listener} given */
export function listen(given) {
  listener = given;
  for (const tell of held.splice(0)) tell();
  for (const event of ["online", "pageshow"]) addEventListener(event, wake);
  document.addEventListener("resume", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  addEventListener("offline", probe);
  // A page kept for the Back button would keep its socket too, and its player would seem to be here.
  addEventListener("pagehide", hangUp);
  setInterval(noticeSleep, 1000);
}

/** False if there is no connection just now. @param {object} message */
export function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(message));
  wait(PATIENCE_MS, lost); // every message is answered
  return true;
}

/** @param {number} ms @param {() => void} then */
function wait(ms, then) {
  clearTimeout(timer);
  timer = setTimeout(then, ms);
}

/** Firefox holds a socket back for up to a minute after others have failed, so none is tried in vain. */
async function reopen() {
  resting = false;
  hangUp();
  knocking = new AbortController();
  const { signal } = knocking;
  wait(PATIENCE_MS, lost);
  const answer = await fetch(import.meta.url, { method: "HEAD", cache: "no-store", signal }).catch(
    () => null,
  );
  if (signal.aborted) return;
  knocking = null;
  if (!answer?.ok) lost();
  else if (isUpgraded(answer)) location.reload();
  else open();
}

function open() {
  const url = new URL(`${byId("page").dataset.table}/socket`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  if (tv) url.search = "tv";
  socket = new WebSocket(url);
  waking = false;
  socket.onopen = () => listener.opened();
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = (event) => {
    if (event.code !== GONE_FOR_GOOD) return lost();
    clearTimeout(timer);
    setText(byId("offline"), refusal);
    location.reload(); // to a page that says so too, and leads on
  };
  wait(PATIENCE_MS * Math.min(1 + failures, 3), lost);
}

/** @param {Message} message */
function receive(message) {
  noticeSleep();
  wait(QUIET_MS, probe);
  if (message.type === "error") refusal = message.text;
  if (message.type === "ok" && message.of === "ping") waking = false;
  if (message.type === "table") {
    failures = 0;
    setText(byId("offline"), "");
  }
  listener.received(message, waking);
}

/** Stay disconnected for as long as the page is hidden. */
export function rest() {
  resting = true;
  hangUp();
}

function hangUp() {
  clearTimeout(timer);
  knocking?.abort();
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = null;
}

function lost() {
  hangUp();
  setText(byId("offline"), word("reconnecting"));
  // At random, so that a restarted server does not get everyone at once.
  wait(Math.min(250 * 2 ** failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2), reopen);
}

function probe() {
  return send({ type: "ping" });
}

function wake() {
  if (socket) waking = probe();
  else if (!(resting && document.hidden)) reopen();
}

function noticeSleep() {
  const slept = Date.now() - lastTick > 4000;
  lastTick = Date.now();
  if (slept) wake();
}
