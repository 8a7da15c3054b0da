// The lobby: your name, the bots, the settings and the Start button.

import { byId, onClick, redraw, setText, setValue } from "./dom.js";
import { ask } from "./requests.js";
import { personWith, state } from "./state.js";
import { word } from "./words.js";

/** @import { Level, Options, Table } from "./protocol.js" */

const USUAL_DEALS = 3;
const USUAL_LEVEL = "casual";
const levelList = byId("bot-level", HTMLSelectElement);
const form = byId("settings", HTMLFormElement);
const games = byId("variants", HTMLFieldSetElement);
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
  const release = () => {
    typingIn = null;
  };
  // Before the box's own handler, which may have to put the old value back.
  byId("lobby").addEventListener(done, release, { capture: true });
}
byId("lobby").addEventListener("submit", (event) => event.preventDefault());

onClick("#add-bot", () => ask({ type: "add_bot", level: levelList.value }));
onClick("#start", () => form.reportValidity() && ask({ type: "start" }));
onClick("#browse", (button) => button.setAttribute("aria-expanded", String(games.classList.toggle("all"))));
// The browser can point at a wrong value only if it shows.
form.addEventListener("invalid", () => byId("table-options").setAttribute("open", ""), { capture: true });

nameBox.addEventListener("change", () => {
  if (!ask({ type: "rename", name: nameBox.value }) || !nameBox.value.trim()) return;
  const body = new URLSearchParams({ name: nameBox.value });
  fetch(`${byId("page").dataset.table}/name`, { method: "POST", body }).catch(() => {});
});

form.addEventListener("change", ({ target }) => {
  const changed = /** @type {HTMLInputElement} */ (target);
  const { name, value } = changed;
  if (!changed.reportValidity() || ["clock", "stand_ins", "coach"].includes(name)) return;
  if (name === "variant") return void ask({ type: "configure", variant: value });
  if (name === "counting") return void ask({ type: "configure", count_down: value === "down" });
  // Of two switches that conflict, the one ticked last stays on.
  for (const other of Object.keys(state.table?.settings.options ?? {})) {
    const conflicting =
      tiedTo([name], "conflicts").includes(other) || tiedTo([other], "conflicts").includes(name);
    if (conflicting && changed.checked) field(other).checked = false;
  }
  const options = chosenOptions();
  if (name === "ending" && value === "deals") options.deals = USUAL_DEALS;
  else if (name === "ending") delete options.deals;
  ask({ type: "configure", options });
});

/** @type {string[]} */
let implied = [];

/** The options that these are tied to. @param {string[]} names @param {"implies" | "excludes" | "conflicts"} tie */
function tiedTo(names, tie) {
  const lines = [...optionLines].filter((line) => names.includes(line.dataset.option ?? ""));
  return lines.flatMap((line) => line.dataset[tie]?.split(" ") ?? []);
}

/** From the form, which also holds changes that the server has yet to confirm. @returns {Options} */
function chosenOptions() {
  const inputs = Object.keys(state.table?.settings.options ?? {}).map(field);
  const ticked = inputs.filter(({ checked }) => checked).map(({ name }) => name);
  // What was implied until now goes with the option that implied it.
  const leftOut = [...tiedTo(ticked, "excludes"), ...tiedTo(ticked, "implies"), ...implied];
  const chosen = inputs
    .filter(({ name, value }) => value && !leftOut.includes(name))
    .map(({ name, type, checked, value }) => [name, type === "checkbox" ? checked : Number(value)]);
  return Object.fromEntries(chosen);
}

export function paintLobby() {
  const { table, you } = state;
  if (!table || table.game) return;
  const hosting = you !== null && you.id === table.host;
  const seated = table.players.length;
  setText(byId("head-count"), word("headCount", { seated, seats: table.most_players }));
  if (typingIn !== nameBox) nameBox.value = personWith(you?.id)?.name ?? "";
  byId("add-bot", HTMLButtonElement).disabled = table.free_seats === 0;
  byId("start", HTMLButtonElement).disabled = !table.can_start;
  games.disabled = !hosting;
  const host = personWith(table.host);
  const waiting = host && !hosting ? word("awaitStart", { name: host.name }) : table.goal;
  const { can_start, obstacle } = table;
  const status = you?.watching ?? (can_start || !hosting ? waiting : word("needPlayers"));
  setText(byId("lobby-status"), obstacle ? "" : status);
  setText(byId("obstacle"), obstacle ? word("cannotStart", { reason: obstacle }) : "");
  paintLevels(table.levels);
  paintSettings(table);
  for (const game of games.querySelectorAll("label")) {
    game.classList.toggle("outgrown", seated > Number(game.dataset.seats));
  }
  const { clock: seconds, stand_ins } = table.settings;
  const pace = table.slow
    ? [word("slowSet", { time: table.slow })]
    : [seconds && word("clockSet", { seconds }), !stand_ins && word("noStandIns")];
  const terms = [table.goal, ...pace, table.coach && word("coachOn")];
  setText(byId("agreed-terms"), terms.filter(Boolean).join(" · "));
}

/** The chosen level stays chosen in another game that has it. @param {Level[]} levels */
function paintLevels(levels) {
  const offered = (/** @type {string} */ wanted) => levels.some(({ name }) => name === wanted);
  const chosen = [levelList.value, USUAL_LEVEL].find(offered) ?? levels[0].name;
  redraw(levelList, levels, () => levels.map(({ name, title }) => new Option(title, name)));
  setValue(levelList, chosen);
}

/** @param {Table} table */
function paintSettings({ usual_ending, settings: { variant, options, count_down, count_from } }) {
  field("variant").value = variant;
  setValue(field("counting"), count_down ? "down" : "up");
  byId("counting").hidden = count_from === null;
  setText(byId("count-down"), word("countDown", { start: count_from ?? "" }));
  setValue(field("ending"), options.deals ? "deals" : "target");
  byId("ending").hidden = usual_ending === null;
  setText(byId("usual-ending"), usual_ending ?? "");
  const idle = options.deals ? ["target", "race"] : options.target ? ["deals"] : ["target", "race", "deals"];
  const ticked = Object.keys(options).filter((name) => options[name] === true);
  implied = tiedTo(ticked, "implies");
  for (const line of optionLines) {
    const name = line.dataset.option ?? "";
    const [input, value] = [field(name), options[name]];
    line.hidden = !(name in options) || idle.includes(name);
    input.disabled = line.hidden || implied.includes(name);
    if (input.type === "checkbox") input.checked = value === true;
    else if (typingIn !== input) setValue(input, String(value ?? ""));
  }
}
