// Cards and players, as several parts of the page draw them.

import { html, svg } from "./dom.js";
import { letters } from "./short-names.js";
import { state } from "./state.js";
import { staticUrl } from "./static-url.js";
import { word } from "./words.js";

/** @import { Card, Person } from "./protocol.js" */

const AVATARS = staticUrl("art/avatars.svg");

/** The card that an attribute names. @param {string} text @returns {Card} */
export function cardFrom(text) {
  return /^\d+$/.test(text) ? Number(text) : text;
}

/** For sorting. Jokers are below 1. @param {Card} card @param {Card} other */
export function lowestFirst(card, other) {
  return Number(card) - Number(other);
}

/** A card that stays where it is drawn. @param {Card} number */
export function stillCard(number) {
  return html("bull-card", { number, ...state.faces[number] });
}

/** A card that glides from wherever it was drawn before. @param {Card} number */
export function card(number) {
  const drawn = stillCard(number);
  drawn.dataset.glide = `card ${number}`;
  return drawn;
}

/** @param {Person} person @param {number} seat */
export function avatar(person, seat) {
  const mark = person.avatar ? svg("svg", {}, picture(person.avatar)) : initial(person.name);
  return html("span", { class: "avatar", "data-seat": seat, "aria-hidden": "true" }, mark);
}

/** An avatar's drawing, for any SVG. @param {string} name @param {Record<string, string | number>} [place] */
export function picture(name, place) {
  return svg("use", { href: `${AVATARS}#${name}`, ...place });
}

/** @param {string} name */
function initial(name) {
  return letters(name)[0]?.toLocaleUpperCase();
}

/** The face of whoever has that seat. @param {number} seat */
export function faceAt(seat) {
  return avatar(/** @type {Person} */ (state.table?.players[seat]), seat);
}

/** @param {Person} person */
export function name(person) {
  return html("span", { class: "name", dir: "auto", title: person.name }, person.name);
}

/** Such as "you, host" or "Casual bot". @param {Person} person */
export function roles(person) {
  const { table, you } = state;
  const all = [
    person.id === you?.id && word("you"),
    person.id === table?.host && word("host"),
    person.bot && word("bot", { level: person.bot }),
    table?.watchers.some((watcher) => watcher.id === person.id) && word("watching"),
    person.gone ? word("gone") : !person.here && !table?.slow && word("away"),
    person.stand_in && word("standIn"),
  ];
  return all.filter(Boolean).join(", ");
}
