// Laying a turn out by taps on cards and piles, and the buttons that undo and confirm it.

import { setText } from "../../dom.js";
import { cardAt } from "../../hand.js";
import { move } from "../../requests.js";
import { sound } from "../../sounds.js";
import { state, underWay } from "../../state.js";
import { onTap, showTap, turnButtons } from "../../taps.js";
import { announce } from "../../toast.js";
import { word } from "../../words.js";
import {
  allowed,
  canUndo,
  change,
  laidOn,
  laidWith,
  moves,
  ownPlay,
  pileFor,
  pilesInUse,
  plan,
  shownGame,
  undo,
  without,
} from "./plan.js";

/** @import { Card } from "../../protocol.js" */

export const { undoButton, confirmButton } = turnButtons(undoTap, confirm);
/** Why the latest tap did nothing. */
let objection = "";

/** @param {string} selector @param {(button: HTMLElement) => string | undefined} handle Returns any objection. */
function onPlanTap(selector, handle) {
  onTap("eleven", selector, (button) => show(handle(button)));
}

/** @param {string} [problem] */
function show(problem = "") {
  objection = problem;
  // The card laid last can still move to another pile.
  if (allowed() && !problem) state.selected = plan().laid.at(-1)?.card ?? null;
  showTap();
  announce(prompt() ?? ownPlay()?.prompt ?? "");
}

onPlanTap("#hand button", (button) => {
  const card = /** @type {Card} */ (cardAt(button));
  const [pile, preview] = [pileFor(card), ownPlay()?.previews[card]];
  if (!allowed()) state.selected = card === state.selected ? null : card;
  else if (without(card).length < plan().laid.length) change({ laid: without(card) });
  else if (pile !== null) change({ laid: laidWith(card, pile) ?? [] });
  else return preview?.piles.length ? word("noMorePiles") : preview?.text;
});

onPlanTap("#piles button", (button) => {
  const [pile, last] = [Number(button.dataset.pile), plan().laid.at(-1)];
  if (!last && !allowed()?.takes.length) return word("tooLateToTake");
  if (!last) return void change({ taking: plan().taking === pile ? null : pile });
  const moved = last.pile === pile ? null : laidWith(last.card, pile);
  const onTop = laidOn(pile).at(-1);
  if (moved) change({ laid: moved });
  else if (onTop) change({ laid: without(onTop) });
  else return word(ownPlay()?.fits[pile].includes(last.card) ? "noMorePiles" : "cardsBackFirst");
});

function undoTap() {
  if (!canUndo()) return;
  undo();
  show();
}

function confirm() {
  const [first, ...then] = moves();
  if (!first) return;
  objection = "";
  sound("place");
  move({ ...first, then });
}

export function forgetObjection() {
  objection = "";
}

export function paintButtons() {
  undoButton.ariaDisabled = String(!canUndo());
  confirmButton.ariaDisabled = String(!moves().length);
  confirmButton.classList.toggle("taking", plan().taking !== null);
  setText(confirmButton, confirmation());
}

function confirmation() {
  const [{ laid, taking }, turn] = [plan(), ownPlay()?.allowed];
  if (turn && taking !== null) return turn.takes[taking].label;
  if (laid.length > 1) return word("playCards", { count: laid.length });
  if (laid.length) return word("playCard", { card: laid[0].card });
  if (turn?.begun.length) return word("endTurn");
  return word(turn && !ownPlay()?.fits.flat().length ? "take" : "play");
}

export function prompt() {
  const [{ laid, taking }, turn] = [plan(), allowed()];
  if (underWay()) return word("sendingTurn");
  if (!turn) return state.selected === null ? null : (ownPlay()?.previews[state.selected]?.text ?? null);
  if (objection) return objection;
  if (taking !== null) return turn.takes[taking].text;
  if (!laid.length) return null;
  const { piles } = shownGame();
  return pilesInUse()
    .map((pile) => word("laidOn", { cards: laidOn(pile).join(", "), top: piles[pile].top }))
    .join(" ");
}
