// What each player has in Take A Number: beside their name, and under the score sheet.

import { html, icon, spoken } from "../../dom.js";
import { stillCard } from "../../pieces.js";
import { heading, playerCell, tableOf } from "../../scores.js";
import { counted } from "../../seats.js";
import { state } from "../../state.js";
import { word } from "../../words.js";
import { shownGame } from "./state.js";

/** @import { Seat } from "./protocol.js" */

/** @param {Seat} seat */
export function holding(seat) {
  if (!seat.holding) return null;
  const { hand, pile, own_row } = seat.holding;
  const numbers = [...own_row].reverse().map((number) => html("span", {}, String(number)));
  return html(
    "span",
    { class: "holding" },
    counted("hand", word("handSize"), hand),
    counted("pile", word("pile"), pile),
    html(
      "span",
      { class: "own-row", title: `${word("ownRow")}: ${own_row.join(" ")}` },
      html("span", { "aria-hidden": "true" }, "#"),
      html("span", { class: "numbers", "aria-hidden": "true" }, ...numbers),
      spoken(`${word("ownRow")}: ${own_row.join(", ")}`),
    ),
  );
}

export function holdings() {
  const [game, players] = [shownGame(), state.table?.players ?? []];
  if (!game.seats[0].holding) return null;
  const rows = game.seats.map(({ holding }, seat) =>
    html(
      "tr",
      {},
      playerCell(players[seat], seat),
      html("td", {}, html("span", { class: "cards" }, ...(holding?.own_row ?? []).map(stillCard))),
      html("td", {}, String(holding?.pile)),
      html("td", {}, String(holding?.hand)),
    ),
  );
  return tableOf([word("ownRow"), word("pile"), word("handSize")].map(heading), rows);
}

/** What the small figures beside each name mean. */
export function legend() {
  const { seats, taken } = shownGame();
  return seats[0].holding && !taken ? [icon("hand"), word("handSize"), icon("pile"), word("pile")] : null;
}
