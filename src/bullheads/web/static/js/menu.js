// The menu: your own preferences, and the table's switches.

import { leave } from "./departure.js";
import { confirmFirst } from "./dialogs.js";
import { byId, html, onClick, setValue } from "./dom.js";
import { prefer, preferences } from "./preferences.js";
import { ask } from "./requests.js";
import { state } from "./state.js";
import { word } from "./words.js";

const speed = byId("speed", HTMLSelectElement);
const mute = byId("mute", HTMLInputElement);
const lock = byId("lock", HTMLInputElement);
const clocks = /** @type {NodeListOf<HTMLSelectElement>} */ (document.querySelectorAll("[data-clock]"));
const coaches = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[data-coach]"));
const standIns = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[data-stand-ins]"));

speed.value = preferences.speed;
mute.checked = preferences.muted;
speed.addEventListener("change", () => prefer({ speed: speed.value }));
mute.addEventListener("change", () => prefer({ muted: mute.checked }));
lock.addEventListener("change", () => ask({ type: "lock", on: lock.checked }));
for (const coach of coaches)
  coach.addEventListener("change", () => ask({ type: "coach", on: coach.checked }));
for (const box of standIns) {
  box.addEventListener("change", () => ask({ type: "configure", stand_ins: box.checked }));
}
for (const clock of clocks) {
  clock.addEventListener("change", () => ask({ type: "configure", clock: Number(clock.value) }));
}

onClick("[data-pause]", (button) => ask({ type: "pause", on: button.dataset.pause === "true" }));
onClick("#stand-in", () => ask({ type: "stand_in", person: state.you?.id, on: true }));
onClick("[data-abandon]", () =>
  confirmFirst(word("abandonAsk"), word("abandon"), () => ask({ type: "lobby" })),
);
onClick("#leave", () => confirmFirst(word("leaveAsk"), word("leave"), leave));

export function paintMenu() {
  const seconds = String(state.table?.settings.clock);
  lock.checked = Boolean(state.table?.locked);
  for (const coach of coaches) coach.checked = Boolean(state.table?.coach);
  for (const box of standIns) box.checked = Boolean(state.table?.settings.stand_ins);
  for (const clock of clocks) {
    // A program can set a time that the menu does not offer.
    if (![...clock.options].some(({ value }) => value === seconds))
      clock.append(html("option", { value: seconds }, state.table?.slow ?? seconds));
    setValue(clock, seconds);
  }
}
