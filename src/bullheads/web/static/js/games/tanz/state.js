// The state as Tanz der Hornochsen sees it, and what only it keeps.

import { currentAdvice } from "../../coach.js";
import { laidMoves, shownPlay } from "../../layout.js";
import { isStoodIn, state, underWay } from "../../state.js";

/** @import { Card } from "../../protocol.js" */
/** @import { Game, Play, Preview } from "./protocol.js" */

export const turn = {
  /** @type {Card | null} */
  hovered: null,
  /** @type {number | null} While the offers show: how many tiles are chosen, or 0. */
  buying: null,
  /** @type {{ tile: Card, points: number } | null} The tile that has just scored. */
  scoring: null,
};

/** What everyone sees. Moves that you have only laid out are drawn over it. */
export const game = () => /** @type {Game} */ (state.table?.game);
export const ownPlay = () => /** @type {Play | null | undefined} */ (state.you?.play);
export const laidPlay = () => /** @type {Play | null | undefined} */ (shownPlay());
export const laidTiles = () => laidMoves().map(({ value }) => value);

const active = () => !state.animating && !state.table?.paused;
const mayBuy = () => active() && !underWay() && !isStoodIn();
/** How many tiles your next move must pick. */
export const owed = () => (active() && ownPlay()?.owed) || 0;
export const offers = () => (mayBuy() && ownPlay()?.offers) || [];
export const isKeeping = () => active() && Boolean(ownPlay()?.may_keep);
export const chosenOffer = () => offers().find(({ count }) => count === turn.buying);

/** The tiles of a pick that is on its way. */
export function sending() {
  const move = underWay();
  return move?.kind === "play" ? [move, ...(move.then ?? [])].map(({ value }) => value) : [];
}

/** @param {Card | null} tile */
export function previewOf(tile) {
  return laidPlay()?.previews.find((preview) => preview.tile === tile);
}

/** The tiles that you are thinking of, with what would become of them. @returns {Preview[]} */
export function considered() {
  if (!owed() || turn.buying !== null) return [];
  const laid = laidMoves().length ? (laidPlay()?.picks ?? []) : [];
  const pointed = previewOf(state.selected ?? turn.hovered);
  return pointed && laid.length < owed() ? [...laid, pointed] : laid;
}

/** Whether the coach would make this move. @param {string} kind @param {Card} [value] */
export function isAdvised(kind, value) {
  const best = currentAdvice()?.hints[0];
  return best?.kind === kind && (value === undefined || best.move === value);
}
