// Laying a turn out by taps on cards and piles, and the buttons that undo and confirm it.

import { byId, html, icon, onClick, setText } from "../../dom.js";
import { glide } from "../../glide.js";
import { cardAt } from "../../hand.js";
import { slowness } from "../../preferences.js";
import { move } from "../../requests.js";
import { sound } from "../../sounds.js";
import { paint, state, underWay } from "../../state.js";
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

const DOUBLE_TAP_MS = 450;
const GLIDE_MS = 220;

export const undoButton = html("button", { type: "button", id: "undo", class: "round" }, icon("undo"));
export const confirmButton = html("button", { type: "button", id: "play", class: "primary" });
/** @type {{ button: HTMLElement | null, at: number }} */
let lastTap = { button: null, at: 0 };
/** Why the latest tap did nothing. */
let objection = "";

/**
 * A second tap takes back what the first did, unless the two are a double tap.
 * @param {string} selector
 * @param {(button: HTMLElement) => string | undefined} handle Returns its objection, if it has one.
 */
function onTap(selector, handle) {
  onClick(`[data-felt="eleven"] ${selector}`, (button, { detail, timeStamp: at }) => {
    const doubled = detail > 0 && button === lastTap.button && at - lastTap.at < DOUBLE_TAP_MS;
    lastTap = { button, at };
    if (!doubled) show(handle(button));
  });
}

/** @param {string} [problem] */
function show(problem = "") {
  objection = problem;
  // The card laid last can still move to another pile.
  if (allowed() && !problem) state.selected = plan().laid.at(-1)?.card ?? null;
  sound("select");
  glide(paint, GLIDE_MS * slowness());
  announce(prompt() ?? ownPlay()?.prompt ?? "");
}

onTap("#hand button", (button) => {
  const card = /** @type {Card} */ (cardAt(button));
  const [pile, preview] = [pileFor(card), ownPlay()?.previews[card]];
  if (!allowed()) state.selected = card === state.selected ? null : card;
  else if (without(card).length < plan().laid.length) change({ laid: without(card) });
  else if (pile !== null) change({ laid: laidWith(card, pile) ?? [] });
  else return preview?.piles.length ? word("noMorePiles") : preview?.text;
});

onTap("#piles button", (button) => {
  const [pile, last] = [Number(button.dataset.pile), plan().laid.at(-1)];
  if (!last && !allowed()?.takes.length) return word("tooLateToTake");
  if (!last) return void change({ taking: plan().taking === pile ? null : pile });
  const moved = last.pile === pile ? null : laidWith(last.card, pile);
  const onTop = laidOn(pile).at(-1);
  if (moved) change({ laid: moved });
  else if (onTop) change({ laid: without(onTop) });
  else return word(ownPlay()?.fits[pile].includes(last.card) ? "noMorePiles" : "cardsBackFirst");
});

undoButton.addEventListener("click", () => {
  if (!canUndo()) return;
  undo();
  show();
});

confirmButton.addEventListener("click", () => {
  const [first, ...then] = moves();
  if (!first) return;
  objection = "";
  sound("place");
  move({ ...first, then });
});

byId("game").addEventListener("keydown", (event) => {
  if (event.key === "Backspace" && undoButton.isConnected) undoButton.click();
});

export function forgetObjection() {
  objection = "";
}

export function paintButtons() {
  undoButton.ariaLabel = undoButton.title = word("undo");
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
