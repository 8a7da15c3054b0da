// Turning Web Push on and off for this browser. Nothing is registered until someone asks.

import { onClick, setText } from "./dom.js";

const root = new URL("../../", import.meta.url);
let state = "";
let busy = false;

export function notificationsAreOn() {
  return state === "on";
}

/** @param {"on" | "off" | "failed" | "blocked" | "insecure" | "unsupported"} now */
function show(now, reason = "") {
  const focused = document.activeElement?.closest(".notifications");
  state = now;
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-pushes]"))) {
    part.hidden = !part.dataset.pushes?.split(" ").includes(now);
  }
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-reason]"))) {
    setText(part, reason);
  }
  /** @type {HTMLElement | null | undefined} */ (focused?.querySelector("button:not([hidden])"))?.focus();
}

function showOff() {
  show(Notification.permission === "denied" ? "blocked" : "off");
}

/** @param {string} path @param {Record<string, string>} [fields] */
function post(path, fields = {}) {
  const headers = { Accept: "application/json" };
  return fetch(new URL(path, root), { method: "POST", headers, body: new URLSearchParams(fields) });
}

async function subscription() {
  const worker = await navigator.serviceWorker.getRegistration(root);
  return worker?.scope === root.href ? worker.pushManager.getSubscription() : null;
}

/** @param {PushSubscription} own */
async function tellServer(own) {
  const key = btoa(
    String.fromCharCode(...new Uint8Array(own.options.applicationServerKey ?? new ArrayBuffer(0))),
  );
  const answer = await post("push", { endpoint: own.endpoint, key, ...own.toJSON().keys });
  if (answer.ok) return show("on");
  if (answer.status === 400) await own.unsubscribe(); // it will never be accepted
  show("failed", (await answer.json()).text);
}

async function turnOn() {
  // First of all, as Safari asks only while the tap is fresh.
  if ((await Notification.requestPermission()) !== "granted") return showOff();
  const answer = await fetch(new URL("push", root), { headers: { Accept: "application/json" } });
  const { key, text } = await answer.json();
  if (!answer.ok) return show("failed", text);
  await navigator.serviceWorker.register(new URL("service-worker.js", root));
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = Uint8Array.from(atob(key), (letter) => letter.charCodeAt(0));
  await tellServer(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }));
}

async function turnOff() {
  await (await subscription())?.unsubscribe();
  showOff();
  // If this is lost, the push service tells the server at the next push.
  await post("push/off").catch(() => {});
}

onClick("button[data-pushes]", async () => {
  if (busy) return;
  busy = true;
  if (notificationsAreOn()) await turnOff().catch(() => {});
  else await turnOn().catch(() => show("failed"));
  busy = false;
});

async function look() {
  if (!isSecureContext) return show("insecure");
  if (!(navigator.serviceWorker && window.PushManager && window.Notification)) return show("unsupported");
  const own = await subscription();
  if (!own) return showOff();
  show("on");
  // The language may have changed, or the browser may have renewed its subscription.
  await tellServer(own).catch(() => {});
}

look().catch(() => show("unsupported"));
