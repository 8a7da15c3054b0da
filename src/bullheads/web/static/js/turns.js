// The story of the latest turns, newest first.

import { byId, html, keyed, redraw, spoken } from "./dom.js";
import { felt } from "./felt.js";
import { isBig } from "./haul.js";
import { faceAt } from "./pieces.js";
import { state, worded } from "./state.js";

/** @import { Card, Happening, TableMessage, ToldTurn } from "./protocol.js" */

const KEPT = 30;
/** @type {ToldTurn[]} */
let turns = [];

/**
 * Add a message's events, once they have been shown.
 * @param {TableMessage} message
 * @param {string | undefined} title Of the turn that was on the page, unless this is another game.
 */
export function recount({ turns: given, events }, title) {
  if (given || title === undefined) turns = given ?? [];
  else if (turns.at(-1)?.title === title) turns.at(-1)?.events.push(...events);
  else if (events.length) turns = [...turns, { title, events: [...events] }].slice(-KEPT);
}

/** @param {Happening} event */
function isTold({ kind, card, text }) {
  return Boolean(card || text) && !felt.untold?.includes(kind);
}

export function paintTurns() {
  const shown = state.table?.game ? turns.filter(({ events }) => events.some(isTold)).reverse() : [];
  const titles = shown.map(({ title }) => title);
  keyed(byId("turn-list"), titles, () => html("li")).forEach((node, index) => {
    const { title, events } = shown[index];
    const faces = state.table?.players.map(({ name, avatar }) => [name, avatar]);
    redraw(node, [state.table?.game?.number, events.length, faces, state.you?.seat], () =>
      told(title, events.filter(isTold)),
    );
  });
}

/** Cards that need no words lie side by side, in the order of play. @param {string} title @param {Happening[]} events */
function told(title, events) {
  const wordless = events.find(({ text }) => !text);
  const laid = events.filter(({ kind }) => wordless && [wordless.kind, "take"].includes(kind));
  const cards = laid.map(({ seat = 0, card = 0, haul }) =>
    html(
      "span",
      { class: haul ? "played took" : "played", title: state.table?.players[seat].name ?? "" },
      faceAt(seat),
      spoken(state.table?.players[seat].name ?? ""),
      chip(card),
    ),
  );
  const lines = events.filter(({ text }) => text).map((event) => line(event, !laid.includes(event)));
  return [html("h3", {}, title), wordless && html("p", { class: "plays" }, ...cards), ...lines];
}

/** @param {Happening} event @param {boolean} withCard */
function line(event, withCard) {
  const { seat, card, haul } = event;
  const look = ["told", haul && "took", haul?.good && "good", haul && isBig(haul) && "big"]
    .filter(Boolean)
    .join(" ");
  const shown = withCard && card !== undefined && html("span", { "aria-hidden": "true" }, chip(card));
  return html(
    "p",
    { class: look },
    seat !== undefined && faceAt(seat),
    html("span", {}, worded(event)),
    shown,
  );
}

/** @param {Card} card */
function chip(card) {
  return html("b", { class: "card-chip", colour: state.faces[card]?.colour ?? "" }, String(card));
}
