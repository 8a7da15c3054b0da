// The score sheet, in its dialog, between deals and after the game.

import { byId, html, icon, onClick, redraw, setText, spoken } from "./dom.js";
import { felt } from "./felt.js";
import { linkToGame } from "./game-links.js";
import { avatar, name } from "./pieces.js";
import { ask } from "./requests.js";
import { personWith, state } from "./state.js";
import { figure, signed, word } from "./words.js";

/** @import { Game, Person } from "./protocol.js" */

const ROOMY = 6; // players

onClick("#rematch", () => ask({ type: "start" }));
onClick("#to-lobby", () => ask({ type: "lobby" }));

export function paintScores() {
  const { table, sheet, betweenDeals } = state;
  const game = table?.game;
  const result = byId("result");
  result.hidden = !(game?.result || betweenDeals);
  if (!game) return;
  const people = table.players.map(({ name, bot }) => [name, bot]);
  const start = table.settings.count_down ? table.settings.count_from : null;
  for (const id of ["sheet", "result-sheet"]) {
    const shown = id === "sheet" || !result.hidden;
    redraw(
      byId(id),
      shown && [sheet, game.seats, game.places, game.result, people, state.you?.seat, start],
      () => [shown && scoreSheet(game, table.players, start)],
    );
  }
  redraw(byId("holdings"), [game.seats, people], () => [felt.holdings?.()]);
  byId("holdings").hidden = !byId("holdings").firstChild;
  result.classList.toggle("crowded", table.players.length > ROOMY);
  setText(byId("result-title"), game.result ? word("gameOver") : word("dealOver", { deal: game.deal }));
  setText(byId("headline"), game.result?.headline ?? table.goal);
  if (game.result) linkToGame(game.number);
  const host = personWith(table.host);
  setText(byId("rematch-wait"), host ? word("awaitRematch", { name: host.name }) : "");
}

/** @param {HTMLElement[]} headings @param {HTMLElement[]} rows */
export function tableOf(headings, rows) {
  const top = html("tr", {}, html("th", { class: "player", scope: "col" }, word("player")), ...headings);
  return html("table", {}, html("thead", {}, top), html("tbody", {}, ...rows));
}

/** @param {Person} person @param {number} seat @param {HTMLElement} [rank] */
export function playerCell(person, seat, rank) {
  return html(
    "th",
    { class: "player", scope: "row" },
    html("span", {}, rank, avatar(person, seat), name(person)),
  );
}

/** @param {string} text */
export function heading(text) {
  return html("th", { scope: "col" }, text);
}

/** @param {Game} game @param {Person[]} players @param {number | null} start What scores count down from. */
function scoreSheet(game, players, start) {
  const running = felt.runningScores && state.sheet.length < game.deal;
  const deals = running ? [...state.sheet, game.seats.map(({ deal }) => deal)] : state.sheet;
  const headings = deals.map((_, index) =>
    heading(deals.length > (start === null ? 2 : 1) ? String(index + 1) : word("deal", { deal: index + 1 })),
  );
  if (start !== null) headings.unshift(heading(word("startingScore")));
  const figures = (/** @type {number} */ seat) => {
    const bulls = deals.map((scores) => scores[seat]);
    return start === null
      ? bulls.map(figure)
      : [start, ...bulls.map((lost) => (lost ? signed(lost, true) : 0))];
  };
  const ranked = [...players.keys()].sort((a, b) => game.places[a] - game.places[b]);
  const rows = ranked.map((seat) => {
    const won = game.result?.winners.includes(seat);
    const place = String(game.places[seat]);
    const rank = html(
      "span",
      { class: "rank" },
      spoken(word("place")),
      won && icon("crown"),
      won ? spoken(place) : place,
    );
    return html(
      "tr",
      { class: `${won ? "winner" : ""} ${seat === state.you?.seat ? "own" : ""}` },
      playerCell(players[seat], seat, rank),
      ...figures(seat).map((each) => html("td", {}, String(each))),
      html("td", { class: "sum" }, figure(game.seats[seat].total)),
    );
  });
  return tableOf([...headings, html("th", { class: "sum", scope: "col" }, word("total"))], rows);
}
