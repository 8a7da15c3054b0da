// The turn that you are laying out. Nothing of it reaches the server until you confirm it.

import { currentAdvice } from "../../coach.js";
import { dealKey, state, underWay } from "../../state.js";

/** @import { Card } from "../../protocol.js" */
/** @import { Game, Play } from "./protocol.js" */

/** @typedef {{ card: Card, pile: number }} Laid */
/** @typedef {{ laid: Laid[], taking: number | null }} Plan Cards in the order of your taps, or a pile to take. */

/** @type {Plan} */
const NOTHING = { laid: [], taking: null };
/** @type {Plan[]} The last is in force, and Undo goes back through the others. */
let plans = [];
let madeFor = "";

export const shownGame = () => /** @type {Game} */ (state.table?.game);
export const ownPlay = () => /** @type {Play | null | undefined} */ (state.you?.play);
export const plan = () => plans.at(-1) ?? NOTHING;
/** The coach knows nothing of cards that are only laid out. */
export const bestHint = () => (allowed() && !plan().laid.length ? currentAdvice()?.hints[0] : undefined);
export const canUndo = () => allowed() !== null && plans.length > 0;

/** What your turn may hold, while you can work on it. */
export function allowed() {
  return state.animating || state.table?.paused || underWay() ? null : (ownPlay()?.allowed ?? null);
}

/** @param {Partial<Plan>} next */
export function change(next) {
  plans.push({ ...NOTHING, ...next });
  remember();
}

export function undo() {
  plans.pop();
  remember();
}

/** In the page's entry of the browser's history, which outlasts a reload and a step back. */
function remember() {
  history.replaceState({ madeFor, plans }, "");
}

/** A card has been played for good. If it was not laid there, the plan is of no more use. @param {Laid} played */
export function carriedOut({ card, pile }) {
  const planned = plan().laid.some((each) => each.card === card && each.pile === pile);
  plans = planned ? [{ ...NOTHING, laid: without(card) }] : [];
  return planned;
}

export function dropPlan() {
  plans = [];
}

/** Drop a plan that was made for another position. */
export function keepCurrent() {
  const position = `${dealKey()} ${shownGame().turn} ${ownPlay()?.hand}`;
  if (position !== madeFor) plans = history.state?.madeFor === position ? history.state.plans : [];
  madeFor = position;
}

/** @param {Card} card */
export function without(card) {
  return plan().laid.filter((each) => each.card !== card);
}

/** The cards laid on a pile, from the lowest up. @param {number} pile */
export function laidOn(pile) {
  const { laid } = plan();
  const fitting = ownPlay()?.fits[pile] ?? [];
  return fitting.filter((card) => laid.some((each) => each.card === card && each.pile === pile));
}

/** The piles with cards laid on them, from the first. @param {Laid[]} [laid] */
export function pilesInUse(laid = plan().laid) {
  return [...new Set(laid.map(({ pile }) => pile))].sort((a, b) => a - b);
}

/** The laid cards with this one on that pile, or null if the turn cannot hold it. @param {Card} card @param {number} pile */
export function laidWith(card, pile) {
  const turn = allowed();
  if (!turn || !ownPlay()?.fits[pile].includes(card)) return null;
  // Where there is room for one card only, it takes the other's place.
  const laid = [...(turn.most_cards > 1 ? without(card) : []), { card, pile }];
  const added = pilesInUse(laid).filter((each) => !turn.begun.includes(each));
  return added.length <= turn.most_piles ? laid : null;
}

/** The pile that a tap lays a card on: the marked one, else one in use, else the nearest. @param {Card} card */
export function pileFor(card) {
  const open = (ownPlay()?.previews[card]?.piles ?? []).filter((pile) => laidWith(card, pile));
  const turn = allowed();
  const inUse = turn && turn.most_cards > 1 ? [...turn.begun, ...pilesInUse()] : [];
  const marked = open.find((pile) => pile === plan().taking);
  return marked ?? open.find((pile) => inUse.includes(pile)) ?? open.at(0) ?? null;
}

/** The moves that the plan stands for. There are none if it is no whole turn. */
export function moves() {
  const [turn, { piles }, { laid, taking }] = [allowed(), shownGame(), plan()];
  if (!turn) return [];
  if (taking !== null) return [{ kind: "take", value: piles[taking].top }];
  const plays = pilesInUse().flatMap((pile) =>
    laidOn(pile).map((value, index, cards) => ({
      kind: "play",
      value,
      on: cards[index - 1] ?? piles[pile].top,
    })),
  );
  const unfinished = laid.length + turn.begun.length > 0 && laid.length < turn.most_cards;
  return unfinished ? [...plays, { kind: "done" }] : plays;
}
