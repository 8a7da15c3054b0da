// The daily deal's page: whose day it is, sharing a result, and keeping up to date.

import "./copy.js";
import { byId, onClick } from "./dom.js";
import { zone } from "./time-zone.js";

const YEAR_SECONDS = 365 * 24 * 3600;
const LOOK_MS = 2000;
const { today, secondsLeft } = byId("daily").dataset;
const staleAt = Date.now() + Number(secondsLeft) * 1000;

function rememberZone() {
  const cookie = `bullheads_zone=${encodeURIComponent(zone)}`;
  const isKept = () => document.cookie.split("; ").includes(cookie);
  const known = isKept();
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no cookie store
  document.cookie = `${cookie}; max-age=${YEAR_SECONDS}; samesite=lax`;
  const now = new Date();
  const ownDate = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  if (!known && isKept() && ownDate !== today) location.reload();
}

async function awaitExpert() {
  const page = await fetch(location.href)
    .then((answer) => (answer.ok ? answer.text() : null))
    .catch(() => null);
  if (page && !page.includes('id="expert-playing"')) location.reload();
  else setTimeout(awaitExpert, LOOK_MS);
}

rememberZone();
if (document.getElementById("expert-playing")) setTimeout(awaitExpert, LOOK_MS);

// Plain HTTP has no sharing, and there the line is copied.
if ("share" in navigator && document.getElementById("share")) {
  byId("share").hidden = false;
  byId("copy").classList.remove("primary");
  onClick("#share", () => navigator.share({ text: byId("copy").dataset.copy }).catch(() => {}));
}

// Back from the table, or in a tab that was left open overnight.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && Date.now() > staleAt) location.reload();
});
