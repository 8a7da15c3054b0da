// The score sheet, in its dialog, between deals and after the game.

import { byId, html, icon, onClick, redraw, setText, spoken } from "./dom.js";
import { felt } from "./felt.js";
import { linkToGame } from "./game-links.js";
import { avatar, name } from "./pieces.js";
import { ask } from "./requests.js";
import { personWith, state } from "./state.js";
import { figure, signed, word } from "./words.js";

/** @import { Game, Person } from "./protocol.js" */

const [ROOMY, ROOMY_WITH_SUMS] = [6, 4]; // players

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
      shown && [sheet, game.seats, game.score_sum, game.places, game.result, people, state.you?.seat, start],
      () => [shown && scoreSheet(game, table.players, start)],
    );
  }
  redraw(byId("holdings"), [game.seats, people], () => [felt.holdings?.()]);
  byId("holdings").hidden = !byId("holdings").firstChild;
  // The podium says all that such a sheet would.
  byId("result-sheet").hidden = Boolean(game.result) && game.deal === 1 && !game.score_sum;
  result.classList.toggle("crowded", table.players.length > (game.score_sum ? ROOMY_WITH_SUMS : ROOMY));
  setText(byId("result-title"), game.result ? word("gameOver") : word("dealOver", { deal: game.deal }));
  setText(byId("headline"), game.result?.headline ?? table.goal);
  setText(byId("reason"), game.result?.reason ?? "");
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
  const sum = game.score_sum;
  const columns = dealColumns(game, start);
  const ranked = [...players.keys()].sort((a, b) => game.places[a] - game.places[b]);
  const rows = ranked.flatMap((seat) => {
    const won = game.result?.winners.includes(seat);
    const place = String(game.places[seat]);
    const rank = html(
      "span",
      { class: "rank" },
      spoken(word("place")),
      won && icon("crown"),
      won ? spoken(place) : place,
    );
    const marks = { class: `${won ? "winner" : ""} ${seat === state.you?.seat ? "own" : ""}` };
    const row = html(
      "tr",
      marks,
      playerCell(players[seat], seat, rank),
      ...columns.seats[seat].map((each) => html("td", {}, each)),
      html("td", { class: "sum" }, figure(game.seats[seat].total)),
    );
    const terms = sum?.seats[seat].map((term, at) => html("span", {}, spoken(`${sum.headings[at]} `), term));
    return terms ? [row, html("tr", marks, sumLine(columns.headings.length, "", terms))] : [row];
  });
  const total = html("th", { class: "sum", scope: "col" }, word("total"));
  const sheet = tableOf([...columns.headings.map(heading), total], rows);
  if (sum) {
    const title = game.deal > 1 ? word("deal", { deal: game.deal }) : "";
    const headings = sum.headings.map((text) => html("span", { "aria-hidden": "true" }, text));
    sheet.querySelector("thead")?.append(html("tr", {}, sumLine(columns.headings.length, title, headings)));
  }
  return sheet;
}

/** @param {Game} game @param {number | null} start */
function dealColumns(game, start) {
  if (game.score_sum && game.deal === 1) return { headings: [], seats: game.seats.map(() => []) };
  const running = (felt.runningScores || game.score_sum) && state.sheet.length < game.deal;
  const deals = running ? [...state.sheet, game.seats.map(({ deal }) => deal)] : state.sheet;
  const headings = deals.map((_, index) =>
    deals.length > (start === null ? 2 : 1) ? String(index + 1) : word("deal", { deal: index + 1 }),
  );
  const seats = game.seats.map((_, seat) => deals.map((scores) => scores[seat]));
  if (start === null) return { headings, seats: seats.map((scores) => scores.map(figure)) };
  return {
    headings: [word("startingScore"), ...headings],
    seats: seats.map((scores) => [figure(start), ...scores.map((lost) => (lost ? signed(lost, true) : "0"))]),
  };
}

/**
 * A line of its own for a sum, as a phone has no room for its terms beside a name.
 * @param {number} columns
 * @param {string} title
 * @param {HTMLElement[]} terms
 */
function sumLine(columns, title, terms) {
  return html(
    "td",
    { class: "worked", colspan: columns + 2 },
    html("p", {}, html("span", {}, title), ...terms),
  );
}
