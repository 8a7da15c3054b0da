// The lobby: your name, the bots, the settings and the Start button.

import { byId, onClick, setText } from "./dom.js";
import { ask } from "./requests.js";
import { personWith, state } from "./state.js";
import { word } from "./words.js";

/** @import { Options } from "./protocol.js" */

const USUAL_DEALS = 3;
const form = byId("settings", HTMLFormElement);
const nameBox = /** @type {HTMLInputElement} */ (byId("rename").querySelector("input"));
const optionLines = /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-option]"));

/** @param {string} name */
function field(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/** A box that someone has typed in is left alone until they are done. @type {EventTarget | null} */
let typingIn = null;
byId("lobby").addEventListener("input", ({ target }) => {
  typingIn = target instanceof HTMLInputElement && ["text", "number"].includes(target.type) ? target : null;
});
for (const done of ["change", "focusout"]) {
  byId("lobby").addEventListener(done, () => {
    typingIn = null;
  });
}
byId("lobby").addEventListener("submit", (event) => event.preventDefault());

onClick("#add-bot", () => ask({ type: "add_bot", level: byId("bot-level", HTMLSelectElement).value }));
onClick("#start", () => form.reportValidity() && ask({ type: "start" }));

nameBox.addEventListener("change", () => {
  if (!ask({ type: "rename", name: nameBox.value }) || !nameBox.value.trim()) return;
  const body = new URLSearchParams({ name: nameBox.value });
  fetch(`${byId("page").dataset.table}/name`, { method: "POST", body }).catch(() => {});
});

form.addEventListener("change", ({ target }) => {
  const changed = /** @type {HTMLInputElement} */ (target);
  const { name, value } = changed;
  if (!changed.reportValidity() || name === "clock") return;
  if (name === "variant") return void ask({ type: "configure", variant: value });
  if (name === "counting") return void ask({ type: "configure", count_down: value === "down" });
  /** @type {Options} */
  const options = state.table?.settings.options ?? {};
  if (name === "ending") options.deals = value === "deals" ? USUAL_DEALS : null;
  else options[name] = changed.type === "checkbox" ? changed.checked : Number(value);
  const given = Object.entries(options).filter(([, option]) => option !== null);
  ask({ type: "configure", options: Object.fromEntries(given) });
});

export function paintLobby() {
  const { table, you } = state;
  if (!table || table.game) return;
  const hosting = you !== null && you.id === table.host;
  const seated = table.players.length;
  setText(byId("head-count"), word("headCount", { seated, seats: seated + table.free_seats }));
  if (typingIn !== nameBox) nameBox.value = personWith(you?.id)?.name ?? "";
  byId("add-bot", HTMLButtonElement).disabled = table.free_seats === 0;
  byId("start", HTMLButtonElement).disabled = !table.can_start;
  byId("settings-fields", HTMLFieldSetElement).disabled = !hosting;
  const host = personWith(table.host);
  const waiting = host && !hosting ? word("awaitStart", { name: host.name }) : table.goal;
  setText(byId("lobby-status"), table.can_start || !hosting ? waiting : word("needPlayers"));
  paintSettings(table.settings);
}

/** @param {import("./protocol.js").Table["settings"]} settings */
function paintSettings({ variant, options, count_down, count_from }) {
  field("variant").value = variant;
  field("counting").value = count_down ? "down" : "up";
  setText(byId("count-down"), word("countDown", { start: count_from }));
  field("ending").value = options.deals ? "deals" : "target";
  byId("ending").hidden = !("target" in options);
  const idle = options.deals ? ["target", "race"] : ["deals"];
  for (const line of optionLines) {
    const name = line.dataset.option ?? "";
    const [input, value] = [field(name), options[name]];
    line.hidden = input.disabled = !(name in options) || idle.includes(name);
    if (typeof value === "boolean") input.checked = value;
    else if (typingIn !== input) input.value = String(value ?? "");
  }
}
