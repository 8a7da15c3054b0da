// The end of a game: the podium, and the race and the awards that the server draws.

import { byId, html, icon, redraw, spoken } from "./dom.js";
import { fetchPart } from "./fragment.js";
import { seatName } from "./names.js";
import { faceAt, picture } from "./pieces.js";
import { paint, state } from "./state.js";
import { figure, word } from "./words.js";

/** @import { Game, Person } from "./protocol.js" */

const STEPS = 3;
const MOST_ON_A_STEP = 2; // that still leave room for their names
const RETRY_MS = 3000;
let fetchedFor = 0;

export function paintEnding() {
  const { table, you } = state;
  const game = table?.game;
  byId("result").classList.toggle("over", Boolean(game?.result));
  if (!table || !game?.result) return;
  const people = table.players.map(({ name, avatar }) => [name, avatar]);
  redraw(byId("podium"), [game.number, people, you?.seat], () => podium(game));
  if (fetchedFor !== game.number) {
    fetchedFor = game.number;
    byId("highlights").replaceChildren();
    fetchHighlights(game.number);
  }
  for (const holder of byId("highlights").querySelectorAll("[data-holder]")) {
    const seat = Number(holder.getAttribute("data-holder"));
    redraw(holder, people[seat], () => [faceAt(seat), seatName(seat)]);
  }
}

/** @param {number} number */
async function fetchHighlights(number) {
  const part = await fetchPart(`${byId("page").dataset.table}/games/${number}/highlights`, "highlights");
  if (number !== fetchedFor || part === "gone") return;
  if (!part) return void setTimeout(fetchHighlights, RETRY_MS, number);
  byId("highlights").replaceChildren(...part.children);
  state.table?.players.forEach(putFaceOnLine);
  paint();
}

/** It takes the place of the letter at the line's end and in the key. @param {Person} person @param {number} seat */
function putFaceOnLine(person, seat) {
  const letter = byId("highlights").querySelector(`.plot [data-seat="${seat}"] text`);
  if (!person.avatar || !letter) return;
  const [x, y] = ["x", "y"].map((axis) => letter.getAttribute(axis) ?? 0);
  letter.replaceWith(picture(person.avatar, { x, y, width: "1.6em", height: "1.6em" }));
  byId("highlights").querySelector(`.plot-key [data-seat="${seat}"] b`)?.replaceWith(faceAt(seat));
}

/** A step for each of the first places, and a line for everyone else. @param {Game} game */
function podium(game) {
  const ranked = [...game.seats.keys()].sort((a, b) => game.places[a] - game.places[b]);
  const sharing = (/** @type {number} */ place) => ranked.filter((seat) => game.places[seat] === place);
  const places = [...new Set(game.places)].sort((a, b) => a - b);
  const crowded = places.findIndex((place) => place > STEPS || sharing(place).length > MOST_ON_A_STEP);
  const steps = crowded < 0 ? places : places.slice(0, crowded);
  const own = (/** @type {number} */ seat) => (seat === state.you?.seat ? "own" : "");
  const total = (/** @type {number} */ seat) =>
    html("b", { class: "sum" }, spoken(`${word("total")} `), figure(game.seats[seat].total));
  const rank = (/** @type {number} */ place) =>
    html("span", { class: "rank" }, spoken(`${word("place")} `), String(place));

  const standing = (/** @type {number} */ seat) =>
    html(
      "div",
      { class: `standing ${own(seat)}` },
      game.places[seat] === 1 && icon("crown"),
      faceAt(seat),
      seatName(seat),
      total(seat),
    );
  const step = (/** @type {number} */ place) =>
    html("li", { "data-rank": place }, rank(place), ...sharing(place).map(standing));
  const line = (/** @type {number} */ seat) =>
    html("li", { class: own(seat) }, rank(game.places[seat]), faceAt(seat), seatName(seat), total(seat));
  const rest = ranked.filter((seat) => !steps.includes(game.places[seat]));
  return [
    steps.length > 0 && html("ol", { class: "steps" }, ...steps.map(step)),
    rest.length > 0 && html("ol", { class: "rest" }, ...rest.map(line)),
  ];
}
