// 11 nimmt!

import { html, oneTabStop, spoken } from "../../dom.js";
import { HEAD_SHAPE } from "../../fitting.js";
import { markLaid, paintHand, placeInHand } from "../../hand.js";
import { turnsTold } from "../../last-turn.js";
import { stillCard } from "../../pieces.js";
import { counted } from "../../seats.js";
import { state } from "../../state.js";
import { paintStory } from "../../story.js";
import { word } from "../../words.js";
import { bullCard, bullCards, drawPile, paintBoard, piles, stack } from "./board.js";
import { allowed, bestHint, keepCurrent, ownPlay, pileFor, plan, shownGame } from "./plan.js";
import { scenes } from "./scenes.js";
import { confirmButton, forgetObjection, paintButtons, prompt, undoButton } from "./turn.js";

/** @import { Card } from "../../protocol.js" */
/** @import { LastTurn, Seat } from "./protocol.js" */

/** @type {import("../../felt-interface.js").Felt} */
export default {
  board: [drawPile, bullCards, piles],
  controls: [undoButton, confirmButton],
  runningScores: false,
  holding,
  lastTurn,
  prompt,
  scenes,
  opensRound: ({ events, table }) =>
    events.length > 0 && table.game?.waiting_for[0] === (state.you?.seat ?? 0),
  question: () => (ownPlay()?.allowed ? String(ownPlay()?.hand.length) : null),

  paint() {
    paintStory([html("span", {}, word("drawPileName")), html("span", {}, word("bullCards"))]);
    paintBoard();
    oneTabStop(paintHand(markCard, HEAD_SHAPE));
    paintButtons();
  },

  task() {
    if (!allowed()) return null;
    return { name: "turn", target: piles.contains(document.activeElement) ? null : placeInHand() };
  },

  arrived(old) {
    keepCurrent();
    if (old?.turn === shownGame().turn) return;
    state.selected = null;
    forgetObjection();
  },
};

/** @param {HTMLElement} button @param {Card} card */
function markCard(button, card) {
  const laid = plan().laid.some((each) => each.card === card);
  markLaid(button, laid, `card ${card}`);
  button.ariaPressed = String(laid || card === state.selected);
  button.setAttribute("aria-description", ownPlay()?.previews[card]?.text ?? "");
  button.classList.toggle("idle", allowed() !== null && !laid && pileFor(card) === null);
  button.classList.toggle("advised", bestHint()?.kind === "play" && bestHint()?.move === card);
}

/** @param {Seat} seat */
function holding({ holding: { hand, bull_cards } }) {
  const label = word("bullCards");
  const bulls = html(
    "span",
    { class: "bull-cards", title: label },
    bullCard(),
    spoken(label),
    String(bull_cards),
  );
  return html("span", { class: "holding" }, counted("hand", word("handSize"), hand), bull_cards > 0 && bulls);
}

/** @param {LastTurn | null} turn */
function lastTurn(turn) {
  if (!turn) return [];
  const before = turn.piles.map((pile) =>
    html(
      "li",
      {},
      html("span", { "aria-hidden": "true" }, stack(pile, stillCard(pile.top))),
      spoken(pile.label),
    ),
  );
  return [
    html("h3", {}, word("pilesBefore")),
    html("ol", { class: "piles-before" }, ...before),
    ...turnsTold(turn),
  ];
}
