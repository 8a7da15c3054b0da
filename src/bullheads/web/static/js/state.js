// What the page shows. During an animation this trails what the server has sent.

/** @import { Face, Move, Table, You } from "./protocol.js" */

/** @typedef {{ seat: number, card: number | null, picked: boolean } | null} LanePlace */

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
  /** @type {{ row: number, card: number } | null} A card that is about to take a row. */
  striking: null,
  story: "",
  animating: false,
  betweenDeals: false,
  /** @type {number | null} The card in hand that is tapped but not yet played. */
  selected: null,
  /** @type {number | null} */
  hovered: null,
  /** @type {Move | null} A move that the server has not yet confirmed. */
  unconfirmed: null,
  nudged: false,
  leaving: false,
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

/** Your pick, counting one that is still on its way. */
export function pick() {
  const { unconfirmed, you, animating } = state;
  return unconfirmed?.kind === "play" && !animating ? unconfirmed.value : (you?.play?.pick ?? null);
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
