// What the page shows. During an animation this trails what the server has sent.

/** @import { Card, Face, MakeMove, Table, You } from "./protocol.js" */

export const tv = document.documentElement.classList.contains("tv");

export const state = {
  /** @type {Table | null} */
  table: null,
  /** @type {You | null} */
  you: null,
  /** @type {Record<string, Face>} */
  faces: {},
  /** @type {number[][]} Scores by deal and seat. */
  sheet: [],
  story: "",
  animating: false,
  betweenDeals: false,
  /** @type {Card | null} The card that is tapped but not yet used in a move. */
  selected: null,
  /** @type {MakeMove | null} A move that the server has not yet confirmed. */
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

/** Your move in the turn on the page, while it is still on its way. */
export function underWay() {
  const [move, game] = [state.unconfirmed, state.table?.game];
  if (!move || !game || state.animating) return null;
  return move.game === game.number && move.deal === game.deal && move.turn === game.turn ? move : null;
}

/** Changes with each deal, for whatever must be drawn anew then. */
export function dealKey() {
  return `${state.table?.game?.number} ${state.table?.game?.deal}`;
}

/** @param {number | null | undefined} id */
export function personWith(id) {
  return [...(state.table?.players ?? []), ...(state.table?.watchers ?? [])].find(
    (person) => person.id === id,
  );
}

/** Whether a bot is playing your seat for you. */
export const isStoodIn = () => Boolean(personWith(state.you?.id)?.stand_in);

/** @param {number | null} id */
export function seatOf(id) {
  return state.table?.players.findIndex((person) => person.id === id) ?? -1;
}

/**
 * An event's sentence, which says "you" to its own seat.
 * @param {{ seat?: number, text?: string, own_text?: string }} event
 */
export function worded({ seat, text = "", own_text = "" }) {
  return seat !== undefined && seat === state.you?.seat ? own_text : text;
}
