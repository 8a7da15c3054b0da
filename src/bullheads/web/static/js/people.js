// The list of everyone at the table, and what the host can do about each.

import { confirmFirst, openDialog } from "./dialogs.js";
import { byId, html, icon, keyed, onClick, redraw, setText } from "./dom.js";
import { avatar, name, roles } from "./pieces.js";
import { drawQr } from "./qr.js";
import { ask } from "./requests.js";
import { personWith, seatOf, state } from "./state.js";
import { word } from "./words.js";

/** @import { Person } from "./protocol.js" */

let managed = { id: -1, name: "" };

onClick("[data-remove]", (button) => {
  const person = personWith(Number(button.dataset.remove));
  // A built-in bot is added again with one tap.
  if (person?.guest) askToRemove(person);
  else if (person) ask({ type: "remove", person: person.id });
});

onClick("[data-manage]", (button) => {
  const person = personWith(Number(button.dataset.manage));
  if (!person) return;
  const game = state.table?.game;
  managed = person;
  byId("person-title").textContent = person.name;
  byId("person-stand-in").hidden = !game || Boolean(game.result) || person.stand_in || seatOf(person.id) < 0;
  openDialog("person");
});

onClick("[data-readmit]", (button) => ask({ type: "readmit", person: Number(button.dataset.readmit) }));
onClick("#person-host", () => ask({ type: "hand_over", person: managed.id }));
onClick("#person-stand-in", () => ask({ type: "stand_in", person: managed.id, on: true }));
onClick("#person-link", () => ask({ type: "seat_link", person: managed.id }));
onClick("#person-remove", () => askToRemove(managed));

/** @param {{ id: number, name: string }} person */
function askToRemove(person) {
  confirmFirst(word("removeAsk", person), word("remove", person), () =>
    ask({ type: "remove", person: person.id }),
  );
}

/** @param {{ person: number, link: string, qr: string[] }} answer */
export function showSeatLink({ person, link, qr }) {
  drawQr(byId("seat-link-qr", SVGSVGElement), qr);
  byId("seat-link-for").textContent = word("linkFor", { name: personWith(person)?.name ?? "" });
  byId("seat-link-text").textContent = byId("seat-link-copy").dataset.copy = link;
  openDialog("seat-link");
}

export function paintPeople() {
  const { table } = state;
  if (!table) return;
  paintBarred();
  const people = [...table.players, ...table.watchers];
  const ids = people.map((person) => person.id);
  byId(table.game ? "lobby-people" : "game-people").replaceChildren();
  keyed(byId(table.game ? "game-people" : "lobby-people"), ids, () => html("li")).forEach((node, index) => {
    const person = people[index];
    const [seat, caption, control] = [seatOf(person.id), roles(person), controlFor(person)];
    // The caption is set apart, so that a phone that comes and goes does not take the host's focus with it.
    redraw(node, [person.name, person.avatar, seat, control], () => [
      avatar(person, seat),
      html("span", { class: "who" }, name(person), html("small")),
      control && button(control, person),
    ]);
    setText(/** @type {HTMLElement} */ (node.querySelector("small")), caption);
  });
}

function paintBarred() {
  const barred = state.you?.barred ?? [];
  if (!barred.length) byId("barred", HTMLDialogElement).close();
  redraw(byId("barred-people"), barred, () =>
    barred.map(({ id, name }) => {
      const back = html("button", { type: "button", "data-readmit": id }, word("readmit"));
      return html("li", {}, html("bdi", { class: "who" }, name), back);
    }),
  );
}

/** @param {Person} person */
function controlFor(person) {
  const { table, you } = state;
  if (!you || you.id !== table?.host || person.id === you.id || person.gone) return null;
  if (person.bot) return table.game && !person.guest ? null : "remove";
  return "manage";
}

/** @param {string} control @param {Person} person */
function button(control, { id, name }) {
  const attributes = {
    type: "button",
    class: "round",
    [`data-${control}`]: id,
    "aria-label": word(control, { name }),
  };
  return html("button", attributes, icon(control === "remove" ? "close" : "more"));
}
