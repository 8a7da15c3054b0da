// At a club's table: requests to the club's hosts, and the call to your table in a new round.

import { byId, setText } from "./dom.js";
import { fetchPart } from "./fragment.js";
import { state } from "./state.js";
import { announce, toast } from "./toast.js";

const REFRESH_MS = 3000;
const [dialog, opener] = [byId("club-news", HTMLDialogElement), byId("open-club-news")];
const [box, toOwnTable] = [byId("club-news-box"), byId("to-own-table", HTMLFormElement)];
const { club = "", code = "", called = "" } = box.dataset;
let drawn = "";

async function refresh() {
  const fresh = document.hidden ? null : await fetchPart(`${club}/news`, "club-news-body");
  // A seat link gives a seat to someone who may not open the club.
  if (fresh === "gone") return state.table && !state.you && location.replace(club);
  if (!fresh) return;
  const { ownTable = "", summary = "", stage = "", running = "" } = fresh.dataset;
  const note = document.getElementById("evening-stage");
  if (note) setText(note, stage);
  byId("result").classList.toggle("sealed", "duplicate" in box.dataset && running.includes(code));
  toOwnTable.hidden = !ownTable || ownTable === code;
  const playing = state.table?.game && !state.table.game.result && state.you?.seat != null;
  if (!toOwnTable.hidden && state.table && !playing) return toOwnTable.submit();
  const news = toOwnTable.hidden ? summary : called;
  if (news && news !== opener.textContent) announce(news);
  opener.textContent = news;
  opener.hidden = !news;
  if (!news) dialog.close();
  if (fresh.innerHTML === drawn) return;
  drawn = fresh.innerHTML;
  // Its addresses lead from where it was fetched, and not from this page.
  for (const form of fresh.querySelectorAll("form")) {
    form.action = `${club}/${form.getAttribute("action")?.split("/").at(-1)}`;
  }
  box.replaceChildren(fresh);
}

// An answer must not take the host away from the table.
box.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const body = new URLSearchParams(/** @type {never} */ (new FormData(form, event.submitter)));
  const asked = { method: "POST", body, headers: { Accept: "application/json" } };
  const response = await fetch(form.action, { ...asked, redirect: "manual" }).catch(() => null);
  if (response?.status) toast((await response.json()).text, "error");
  await refresh();
});

async function keepFresh() {
  await refresh();
  setTimeout(keepFresh, REFRESH_MS);
}

keepFresh();
