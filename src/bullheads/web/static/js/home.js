// The first page is one form with several buttons. Once a code is typed, Enter should mean "Join".
// Its list of tables is kept fresh, as an installed app shows the same page for days.

import "./quick-play.js";
import { byId } from "./dom.js";
import { fetchPart } from "./fragment.js";

const REFRESH_MS = 30_000;
const code = byId("code", HTMLInputElement);

code.form?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  if (code.value.trim()) byId("join").click();
  else if (event.target !== code) code.form?.querySelector("button")?.focus();
});

const tables = byId("your-tables");
let drawn = tables.innerHTML;

async function refresh() {
  const fresh = document.hidden ? null : await fetchPart(tables.dataset.home ?? "", tables.id);
  if (!fresh || fresh === "gone" || "unread" in fresh.dataset || fresh.innerHTML === drawn) return;
  drawn = fresh.innerHTML;
  const [unfolded, focused] = [tables.querySelector("details")?.open, document.activeElement?.id];
  tables.replaceChildren(...fresh.childNodes);
  tables.querySelector("details")?.toggleAttribute("open", Boolean(unfolded));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

document.addEventListener("visibilitychange", refresh);
setInterval(() => tables.firstElementChild && refresh(), REFRESH_MS);
