// The state as the row games see it, and what only they keep.

import { state, underWay } from "../../state.js";

/** @import { Card } from "../../protocol.js" */
/** @import { Game, Play } from "./protocol.js" */

/** @typedef {{ seat: number, card: Card | null, picked: boolean } | null} LanePlace */

export const turn = {
  /** @type {LanePlace[]} This turn's cards, from left to right. */
  lane: [],
  /** @type {{ row: number, card: Card } | null} A card that is about to take a row. */
  striking: null,
  /** @type {Card | null} */
  hovered: null,
};

export const shownGame = () => /** @type {Game} */ (state.table?.game);
export const ownPlay = () => /** @type {Play | null | undefined} */ (state.you?.play);

/** The cards or rows that you can choose just now, if the decision is of this kind. @param {string} kind */
export function choices(kind) {
  if (state.animating || state.table?.paused || shownGame().decision !== kind) return [];
  return ownPlay()?.choices ?? [];
}

/** What you chose in the decision on the page, while that is still on its way. @param {string} kind */
export function sending(kind) {
  const move = underWay();
  return move?.kind === kind && shownGame().decision === kind ? move.value : undefined;
}

/** Your pick, counting one that is still on its way. */
export function pick() {
  return sending("play") ?? ownPlay()?.pick ?? null;
}

/** The card whose landing place is shown. A selected one comes first, since that is what Play would play. */
export function considered() {
  return choices("play").length ? (state.selected ?? turn.hovered ?? pick()) : null;
}

/** Whether no card of this game has been played yet. */
export function isFirstTurn() {
  const { deal, turn, decision } = shownGame();
  return deal === 1 && turn === 1 && decision === "play";
}
