// How a turn unfolds on the page, event by event.

import { beat, fanfare, noise, seatNode, spotlight } from "../../effects.js";
import { lowestFirst } from "../../pieces.js";
import { state, worded } from "../../state.js";
import { rows } from "./board.js";
import { ownPlay, shownGame, turn } from "./state.js";

/** @import { Card, TableMessage } from "../../protocol.js" */
/** @import { Game, Happening } from "./protocol.js" */
/** @import { LanePlace } from "./state.js" */

/** @template Kind @typedef {Extract<Happening, { kind: Kind }>} Event */

// A pick in a draft has no scene. It must not stop anyone from looking for their own.
export const scenes = {
  /** @param {Event<"reveal">} event */
  async reveal({ cards, seconds }) {
    const mine = ownPlay();
    if (mine) Object.assign(mine, { hand: mine.hand.filter((card) => !cards.includes(card)), pick: null });
    shownGame().waiting_for = [];
    state.story = "";
    turn.hovered = null;
    turn.lane = cards.map((card, seat) => ({ seat, card, picked: true }));
    noise("flip");
    await beat(seconds * 0.45);
    turn.lane.sort((a, b) => lowestFirst(a?.card ?? 0, b?.card ?? 0));
    await beat(seconds * 0.55);
  },

  /** @param {Event<"place">} event */
  async place(event) {
    lift(event.card);
    shownGame().rows[event.row] = event.after;
    if (event.text) state.story = worded(event);
    noise("place");
    await beat(event.seconds);
  },

  /** @param {Event<"take">} event @param {TableMessage} after */
  async take(event, after) {
    const game = shownGame();
    lift(event.card);
    state.story = worded(event);
    turn.striking = event;
    await beat(event.seconds * 0.4);
    turn.striking = null;
    game.rows[event.row] = event.after;
    fanfare(event, 0.6, rows.children[event.row]);
    if (game.seats[event.seat].holding) game.taken = event;
    else credit(event.seat, after);
    await beat(event.seconds * 0.6, { to: seatNode(event.seat) });
  },

  /** The take's sentence stays, as the marker says its own rule. @param {Event<"marker">} event */
  async marker({ row, rule, seconds }) {
    shownGame().marker = { row, rule };
    await beat(seconds);
  },

  /** @param {Event<"keep">} event @param {TableMessage} after */
  async keep(event, after) {
    const mine = ownPlay();
    state.story = worded(event);
    shownGame().taken = null;
    credit(event.seat, after);
    if (mine && event.seat === state.you?.seat) mine.hand = after.you?.play?.hand ?? mine.hand;
    await beat(event.seconds, { to: seatNode(event.seat) });
  },
};

/** @param {Card} card */
function lift(card) {
  turn.lane = turn.lane.map((place) => (place?.card === card ? null : place));
}

/** A seat takes at most once in a turn, so its next score is the one after this take. @param {number} seat @param {TableMessage} after */
function credit(seat, { table }) {
  shownGame().seats[seat] = /** @type {Game} */ (table.game).seats[seat];
  spotlight(seat);
}

/** @param {Game} game @returns {LanePlace[]} */
export function laneOf(game) {
  if (game.draft) {
    return game.draft.picks.map((cards, seat) => {
      const card = game.waiting_for.includes(seat) ? null : (cards.at(-1) ?? null);
      return { seat, card, picked: card !== null };
    });
  }
  if (game.decision === "play") {
    return game.seats.map((_, seat) => ({ seat, card: null, picked: !game.waiting_for.includes(seat) }));
  }
  const placed = Array(game.seats.length - game.shown.length).fill(null);
  return [...placed, ...game.shown.map((shown) => ({ ...shown, picked: true }))];
}
