// Laying cards out on your stacks. The server offers the moves that each tap would stand for.

import { cardAt } from "../../hand.js";
import * as layout from "../../layout.js";
import { state, underWay } from "../../state.js";
import { onTap } from "../../taps.js";
import { word } from "../../words.js";
import { bestHint, owes, sentPlay, shownPlay } from "./shown.js";

/** @import { Card } from "../../protocol.js" */
/** @import { StackMove } from "./protocol.js" */

export const laidCards = () => shownPlay()?.stacking?.laid.map(({ value }) => value) ?? [];
export const isConfirmed = () => !owes() && !layout.laidMoves().length;
/** A confirmed stacking is the one that is played, until another is confirmed. */
export const isChanging = () => !state.animating && !owes() && layout.laidMoves().length > 0;

/** The card that a tap on a stack would move there. */
export function cardInPlay() {
  return laidCards().find((card) => card === state.selected) ?? laidCards().at(-1) ?? null;
}

/**
 * The moves to send for a stacking. One that a stand-in or another device began can only be continued.
 * @param {StackMove[] | null | undefined} moves
 */
function toSend(moves) {
  const begun = (owes() && sentPlay()?.stacking?.laid) || [];
  const continues = JSON.stringify(moves?.slice(0, begun.length)) === JSON.stringify(begun);
  return continues ? moves?.slice(begun.length) : undefined;
}

/** @param {Card | null} card */
export function offersFor(card) {
  return (shownPlay()?.stacking?.offers[card ?? ""] ?? []).filter(({ moves }) => toSend(moves));
}

/** The index of the stack that the coach would use next, null for a new one, or undefined. */
export function advisedStack() {
  const hint = bestHint();
  if (hint?.kind !== "stack") return undefined;
  return hint.on === null ? null : shownPlay()?.stacks.findIndex(({ cards }) => cards.at(-1) === hint.on);
}

onTap("bullenparty", "#hand button", (button) => {
  const card = /** @type {Card} */ (cardAt(button));
  if (sentPlay()?.stacking) layout.lay(() => (laidCards().includes(card) ? takenBack(card) : laidOut(card)));
});

/** @param {Card} card */
function takenBack(card) {
  const moves = toSend(shownPlay()?.stacking?.back[card]);
  if (!moves) return word("laidForGood");
  // With nothing laid out, the page would show what you confirmed.
  return moves.length || owes() ? moves : word("layAnother");
}

/** @param {Card} card */
function laidOut(card) {
  const offers = offersFor(card);
  const advised = bestHint()?.move === card && offers.find(({ stack }) => stack === advisedStack());
  if (!offers.length) return word("keepFive");
  state.selected = card;
  return toSend((advised || offers[0]).moves);
}

onTap("bullenparty", "#own-stacks button", (button) => {
  layout.lay(() => {
    const [card, index] = [cardInPlay(), button.dataset.stack ? Number(button.dataset.stack) : null];
    if (card === null) return word("cardFirst");
    const offer = offersFor(card).find(({ stack }) => stack === index);
    const stays = index !== null && shownPlay()?.stacks[index]?.cards.includes(card);
    state.selected = card;
    return toSend(offer?.moves) ?? word(stays ? "moveIt" : "cannotMove", { card });
  });
});

const rest = () => toSend(shownPlay()?.stacking?.rest);

export function confirm() {
  if (rest()) layout.lay(rest);
  else layout.confirm((moves) => (layout.isComplete() ? moves : []));
}

export function button() {
  const ready = layout.canLay() && (layout.isComplete() || Boolean(rest()));
  return { ready, words: word(rest() ? "stackRest" : "stackButton") };
}

export function prompt() {
  if (underWay()) return word("sendingTurn");
  if (layout.objection()) return layout.objection();
  if (isConfirmed()) return word("stacked");
  const card = cardInPlay();
  const movable = layout.isComplete() && offersFor(card).length > 0;
  const next = movable ? word("confirmOrMove", { card: card ?? "" }) : shownPlay()?.prompt;
  return next ?? shownPlay()?.stacking?.preview ?? null;
}

export function preview() {
  const told = state.animating || isConfirmed() ? null : (shownPlay()?.stacking?.preview ?? null);
  return [told !== prompt() && told, isChanging() && word("oldStands")].filter(Boolean).join(" ") || null;
}
