// The rows, the draw pile and the bull cards in the middle.

import { head, html, keyed, oneTabStop, redraw, spoken } from "../../dom.js";
import { avatar, card, name, stillCard } from "../../pieces.js";
import { dealKey, state, underWay } from "../../state.js";
import { word } from "../../words.js";
import { bullCard } from "./art.js";
import { choiceOf } from "./bidding.js";
import { bestHint, moment, shownGame } from "./shown.js";

/** @import { Row } from "./protocol.js" */

const PLACES = 5;

export const rows = html("div", { id: "party-rows", role: "group", "data-arrows": "" });
export const drawPile = html("p", { id: "draw-pile", class: "supply" });
export const turned = html("p", { id: "turned", class: "supply" });
export const bullCards = html("p", { id: "bull-cards", class: "supply" });
export const warning = html("p", { id: "warning" });

export function paintBoard() {
  const game = shownGame();
  const [top] = game.bull_cards;
  paintSupply(drawPile, word("drawPile"), game.draw, () => html("bull-card"));
  paintSupply(bullCards, word("bullCardsLeft"), game.bull_cards.length, () => bullCard(top));
  redraw(turned, game.turned, () => (game.turned ? [spoken(word("turnedUp")), card(game.turned)] : []));
  redraw(warning, game.warning, () => [game.warning]);
  warning.classList.toggle("last", game.last_round);
  rows.ariaLabel = word("rows");
  const buttons = keyed(rows, [...game.rows.keys()], (place) =>
    html("button", { type: "button", class: "party-row", "data-place": place }),
  );
  buttons.forEach(paintRow);
  oneTabStop(buttons);
}

/** @param {HTMLElement} node @param {string} label @param {number} count @param {() => HTMLElement} draw */
function paintSupply(node, label, count, draw) {
  node.title = label;
  redraw(node, count, () => [spoken(label), html("b", {}, String(count)), count > 0 && draw()]);
}

/** @param {HTMLElement} button @param {number} place */
function paintRow(button, place) {
  const game = shownGame();
  const row = game.rows[place];
  const choice = game.decision === "bid" ? undefined : choiceOf(row.cards[0]);
  const sent = game.decision !== "bid" && row.cards.length > 0 && underWay()?.value === row.cards[0];
  const selected = sent || (choice !== undefined && choice.value === state.selected);
  const taker = row.taker === null ? null : state.table?.players[row.taker];
  button.ariaLabel = choice ? `${choice.label}. ${row.label}` : row.label;
  button.setAttribute("aria-description", choice?.preview ?? taker?.name ?? "");
  // Not `disabled`, which would throw a keyboard's focus out of the rows.
  button.ariaDisabled = String(!choice || underWay() !== null);
  button.ariaPressed = String(selected);
  button.classList.toggle("offered", choice !== undefined);
  button.classList.toggle("advised", choice !== undefined && bestHint()?.move === choice.value);
  button.classList.toggle("struck", moment.struck === place);
  const arriving = selected ? game.turned : null;
  redraw(button, [row, arriving, taker, dealKey()], () => [
    ...rowParts(row, place, card, arriving),
    taker && html("span", { class: "taker" }, avatar(taker, row.taker ?? 0), name(taker)),
  ]);
}

/**
 * @param {Row} row
 * @param {number} place
 * @param {typeof card} draw
 * @param {import("../../protocol.js").Card | null} [arriving] A card to show faintly in its next free place.
 */
export function rowParts({ cards, bulls, bull_card }, place, draw, arriving = null) {
  const slots = Array.from({ length: cards.length ? PLACES : 0 }, (_, index) => {
    if (index < cards.length) return html("span", { class: "slot" }, draw(cards[index]));
    const faint = index === cards.length && arriving !== null && stillCard(arriving);
    return html("span", { class: "slot free" }, faint);
  });
  const prize = bull_card > 0 && bullCard(bull_card);
  if (prize) prize.dataset.glide = `prize ${place}`;
  const worth = cards.length > 0 && html("span", {}, head(), String(bulls));
  return [html("span", { class: "about" }, html("b", {}, String(place + 1)), worth, prize), ...slots];
}
