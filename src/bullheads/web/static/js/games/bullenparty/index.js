// Bullenparty

import { byId, html, icon, oneTabStop, setText, spoken } from "../../dom.js";
import { CARD_SHAPE } from "../../fitting.js";
import { markLaid, marksOf, paintHand, placeInHand } from "../../hand.js";
import * as layout from "../../layout.js";
import { avatar, card, lowestFirst, name, stillCard } from "../../pieces.js";
import { counted } from "../../seats.js";
import { state, underWay, worded } from "../../state.js";
import { paintStory } from "../../story.js";
import { turnButtons } from "../../taps.js";
import { word } from "../../words.js";
import { spread, stackLabel, zero } from "./art.js";
import * as bidding from "./bidding.js";
import { bullCards, drawPile, paintBoard, rowParts, rows, turned, warning } from "./board.js";
import { others, own, ownStacks, paintPlayers } from "./players.js";
import { scenes } from "./scenes.js";
import { bestHint, owes, ownSeat, sentPlay, shownGame, shownPlay, ZERO } from "./shown.js";
import * as stacking from "./stacking.js";

/** @import { Card } from "../../protocol.js" */
/** @import { LastTurn, Seat } from "./protocol.js" */

const phase = () => (sentPlay()?.stacking ? stacking : bidding);
const { undoButton, confirmButton } = turnButtons(layout.undo, () => phase().confirm());

/** @type {import("../../felt-interface.js").Felt} */
export default {
  board: [warning, drawPile, turned, bullCards, rows, ownStacks, others, own],
  controls: [undoButton, confirmButton],
  // In a first deal, the total says it all.
  get runningScores() {
    return state.table?.game?.deal !== 1;
  },
  holding,
  holdings,
  lastTurn,
  untold: ["round", "turn"],
  scenes,
  prompt: () => phase().prompt(),
  preview: stacking.preview,
  opensRound: ({ events }) => events.some(({ kind }) => kind === "round"),
  isUrgent: () => shownGame().decision !== "bid",

  isReady(seat) {
    const { decision, seats } = shownGame();
    return decision === "stack" || (decision === "bid" && seats[seat].holding.in_round);
  },

  question() {
    if (!sentPlay()?.stacking) return sentPlay()?.moves.length ? "" : null;
    return stacking.isConfirmed() || layout.isComplete() ? null : String(sentPlay()?.hand.length);
  },

  paint() {
    const [game, { ready, words }] = [shownGame(), phase().button()];
    Object.assign(byId("felt").dataset, {
      players: game.seats.length,
      phase: sentPlay()?.stacking ? "stack" : "",
      changing: stacking.isChanging(),
    });
    paintStory(
      game.note ? null : [html("span", {}, word("drawPileName")), html("span", {}, word("bullCards"))],
      stacking.isChanging() ? word("oldStands") : null,
    );
    paintBoard();
    paintPlayers();
    oneTabStop(paintHand(markCard, CARD_SHAPE, cardsToTap(), draw));
    undoButton.hidden = phase() !== stacking || stacking.isConfirmed();
    undoButton.ariaDisabled = String(!layout.canUndo());
    confirmButton.ariaDisabled = String(!ready);
    setText(confirmButton, words);
  },

  task() {
    const { decision } = shownGame();
    if (state.animating || !owes()) return null;
    if (decision === "bid" || decision === "stack") return { name: decision, target: placeInHand() };
    return { name: "row", target: /** @type {HTMLElement | null} */ (rows.querySelector(".offered")) };
  },

  arrived(old) {
    if (old?.turn !== shownGame().turn) state.selected = null;
    if (shownGame().decision === "stack") state.story = word("allStack");
  },
};

/** Laid cards keep their places, and so does the zero while you are in the round. */
function cardsToTap() {
  const seat = ownSeat();
  if (seat === null) return [];
  const cards = [...(shownPlay()?.hand ?? []), ...stacking.laidCards()].sort(lowestFirst);
  return shownGame().seats[seat].holding.in_round ? [ZERO, ...cards] : cards;
}

/** @param {Card} number */
function draw(number) {
  return number === ZERO ? zero(shownGame().seats[ownSeat() ?? 0].holding.zero) : card(number);
}

/** @param {HTMLElement} button @param {Card} number */
function markCard(button, number) {
  const [game, hint] = [shownGame(), bestHint()];
  const bid = game.decision === "bid" ? bidding.choiceOf(number) : undefined;
  const zeroOut = number === ZERO && game.seats[ownSeat() ?? 0].holding.bid === ZERO;
  const laid = zeroOut || stacking.laidCards().includes(number);
  const picked = !state.animating && number === bidding.ownBid();
  const advised = (hint?.kind === "bid" || hint?.kind === "stack") && hint.move === number;
  markLaid(button, laid, number === ZERO ? `bid ${ownSeat()} ${ZERO}` : `card ${number}`);
  button.ariaDisabled = String(!bid && !(sentPlay()?.stacking && layout.canLay()));
  button.ariaPressed = String(bid ? number === (state.selected ?? bidding.ownBid()) : laid);
  button.setAttribute("aria-description", [...(advised ? marksOf(hint) : []), bid?.preview ?? ""].join(". "));
  button.classList.toggle("picked", picked && !underWay());
  button.classList.toggle("unsent", picked && underWay() !== null);
  button.classList.toggle("advised", advised);
}

/** @param {Seat} seat */
function holding({ holding: { hand, zero: letter, bull_cards } }) {
  const [zeroName, wonName] = [word("zero", { letter }), word("bullCards")];
  const mark = html("b", { "aria-hidden": "true" }, letter);
  const won = html(
    "span",
    { class: "won", title: wonName },
    spoken(wonName),
    html("b", {}, `+${bull_cards}`),
  );
  return html(
    "span",
    { class: "holding" },
    counted("hand", word("handSize"), hand),
    bull_cards > 0 && won,
    html("span", { class: "letter", title: zeroName }, spoken(zeroName), mark),
  );
}

/** Every stack in full, and the cards that each player was seen to take. */
function holdings() {
  const players = state.table?.players ?? [];
  const items = shownGame().seats.map(({ holding: { stacks, known } }, seat) =>
    html(
      "li",
      {},
      html("h3", {}, avatar(players[seat], seat), name(players[seat])),
      ...stacks.map((stack) =>
        html(
          "div",
          { class: "whole-stack" },
          spoken(stackLabel(stack)),
          stack.richest && icon("crown"),
          spread(stack.cards),
        ),
      ),
      !stacks.length && word("noStacks"),
      known.length > 0 && html("div", { class: "known" }, word("knownToHold"), spread(known)),
    ),
  );
  return html("ul", { class: "all-stacks" }, ...items);
}

/** @param {LastTurn | null} turn */
function lastTurn(turn) {
  if (!turn) return [];
  const before = turn.rows.map((row, place) =>
    html("div", { class: "party-row" }, ...rowParts(row, place, stillCard)),
  );
  const lines = turn.events
    .filter((event) => event.text && event.kind !== "turn" && event.kind !== "round")
    .map((event) =>
      html(
        "li",
        { class: event.kind === "bids" ? "took" : "" },
        html("span", {}, worded(event)),
        "cards" in event && spread(event.cards),
      ),
    );
  return [
    html("h3", {}, word("rowsBefore")),
    html("div", { class: "rows-before felt" }, ...before),
    html("h3", {}, word("whatHappened")),
    html("ol", { class: "round-told" }, ...lines),
  ];
}
