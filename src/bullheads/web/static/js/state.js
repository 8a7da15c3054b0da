// What the page shows. During an animation this trails what the server has sent.

/** @import { Card, Face, Move, Table, You } from "./protocol.js" */

/** @typedef {{ seat: number, card: Card | null, picked: boolean } | null} LanePlace */

export const state = {
  /** @type {Table | null} */
  table: null,
  /** @type {You | null} */
  you: null,
  /** @type {Record<string, Face>} */
  faces: {},
  /** @type {number[][]} Scores by deal and seat. */
  sheet: [],
  /** @type {LanePlace[]} This turn's cards, from left to right. */
  lane: [],
  /** @type {{ row: number, card: Card } | null} A card that is about to take a row. */
  striking: null,
  story: "",
  animating: false,
  betweenDeals: false,
  /** @type {Card | null} The card that is tapped but not yet played or drafted. */
  selected: null,
  /** @type {Card | null} */
  hovered: null,
  /** @type {Move | null} A move that the server has not yet confirmed. */
  unconfirmed: null,
  nudged: false,
  /** @type {"moved" | "removed" | null} Why this page has lost its place at the table. */
  unseated: null,
};

/** @type {(() => void)[]} */
const painters = [];

/** @param {(() => void)[]} added */
export function onPaint(...added) {
  painters.push(...added);
}

export function paint() {
  if (state.table) for (const painter of painters) painter();
}

/** The cards or rows that you can choose just now, if the decision is of this kind. @param {string} kind */
export function choices(kind) {
  const { table, you, animating } = state;
  if (animating || table?.paused || table?.game?.decision !== kind) return [];
  return you?.play?.choices ?? [];
}

/** Your move of this kind in the turn on the page, while it is still on its way. @param {string} kind */
export function underWay(kind) {
  const [move, game] = [state.unconfirmed, state.table?.game];
  if (move?.kind !== kind || game?.decision !== kind || state.animating) return null;
  return move.game === game.number && move.deal === game.deal && move.turn === game.turn ? move : null;
}

/** Your pick, counting one that is still on its way. */
export function pick() {
  return underWay("play")?.value ?? state.you?.play?.pick ?? null;
}

/** The card whose landing place is shown. A selected one comes first, since that is what Play would play. */
export function considered() {
  return choices("play").length ? (state.selected ?? state.hovered ?? pick()) : null;
}

/** @param {number | null | undefined} id */
export function personWith(id) {
  return [...(state.table?.players ?? []), ...(state.table?.watchers ?? [])].find(
    (person) => person.id === id,
  );
}

/** @param {number | null} id */
export function seatOf(id) {
  return state.table?.players.findIndex((person) => person.id === id) ?? -1;
}

/**
 * An event's sentence, which says "you" to its own seat.
 * @param {{ seat: number, text?: string, own_text?: string }} event
 */
export function worded({ seat, text = "", own_text = "" }) {
  return seat === state.you?.seat ? own_text : text;
}
