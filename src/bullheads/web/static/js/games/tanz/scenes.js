// How a turn unfolds on the page, event by event.

import { html } from "../../dom.js";
import { beat, fanfare, noise, seatNode, spotlight, toss } from "../../effects.js";
import { lowestFirst } from "../../pieces.js";
import { state, worded } from "../../state.js";
import { signs } from "./board.js";
import { game, ownPlay, turn } from "./state.js";
import { buyButton } from "./tray.js";

/** @import { Card } from "../../protocol.js" */
/** @import { Happening } from "./protocol.js" */

/** @template Kind @typedef {Extract<Happening, { kind: Kind }>} Event */

const SORTING_SECONDS = 0.6;

// A buy has no scene. It must not stop anyone from picking.
export const scenes = {
  /** @param {Event<"pick">} event */
  async pick(event) {
    turnUp(event.seat, event.card);
    state.story = worded(event);
    noise("flip");
    await beat(event.seconds, { from: seatNode(event.seat) });
  },

  /** @param {Event<"reveal">} event */
  async reveal({ shown, seconds }) {
    for (const { seat, tile } of shown) turnUp(seat, tile ?? 0);
    game().waiting_for = [];
    state.story = "";
    noise("flip");
    await beat(seconds - SORTING_SECONDS);
  },

  /** @param {Event<"place">} event */
  async place(event) {
    if (linedUp()) await beat(SORTING_SECONDS);
    const { board, lane, seats } = game();
    const { seat, card: tile, points, seconds } = event;
    lane[lane.findIndex((place) => place?.tile === tile)] = null;
    board.rows[event.row].tiles.push(tile);
    board.cow = event.cow;
    if (event.text) state.story = worded(event);
    noise("place");
    if (!points) return beat(seconds);
    await beat(seconds * 0.35);
    turn.scoring = { tile, points };
    seats[seat].deal += points;
    seats[seat].total += points;
    fanfare(event, 0.65, signs);
    spotlight(seat);
    await beat(seconds * 0.65);
    turn.scoring = null;
  },

  /** The sentence about what it scored stays, unless there is more to explain. @param {Event<"clear">} event */
  async clear(event) {
    Object.assign(game(), { board: event.board, cleared: event });
    if (!event.keeps) state.story = worded(event);
    await beat(event.seconds);
  },

  /** @param {Event<"keep">} event */
  async keep({ seat, card, seconds }) {
    kept(seat, card);
    await beat(seconds, { to: seatNode(seat) });
  },

  async done() {
    game().cleared = null;
  },

  /** @param {Event<"draw">} event */
  async draw({ seat, count, seconds }) {
    game().draw -= count;
    game().seats[seat].hand += count;
    for (let order = 0; order < count; order++) toss(html("bull-card"), buyButton, seatNode(seat), order);
    await beat(seconds);
  },

  mark: tell,
  end: tell,
};

/** @param {Event<"mark" | "end">} event */
async function tell(event) {
  state.story = worded(event);
  await beat(event.seconds);
}

/** Your own picks or kept tiles are in the state already, and have yet to be drawn there. */
export async function settled() {
  await beat(SORTING_SECONDS);
}

/** @param {number} seat @param {Card} tile */
function turnUp(seat, tile) {
  const [place, mine] = [game().lane.find((each) => each?.seat === seat && !each.tile), ownPlay()];
  if (place) place.tile = tile;
  game().seats[seat].hand--;
  if (mine) Object.assign(mine, { hand: mine.hand.filter((each) => each !== tile), pick: null, picks: [] });
}

/** Put the tiles lowest first, unless they are so. */
function linedUp() {
  const { lane } = game();
  const before = JSON.stringify(lane);
  lane.sort((one, other) => lowestFirst(one?.tile ?? 0, other?.tile ?? 0));
  return JSON.stringify(lane) !== before;
}

/** @param {number} seat @param {Card} tile */
function kept(seat, tile) {
  const [{ cleared, seats }, mine] = [game(), ownPlay()];
  if (cleared) cleared.tiles = cleared.tiles.filter((each) => each !== tile);
  seats[seat].hand++;
  if (mine && seat === state.you?.seat) mine.hand = [...mine.hand, tile].sort(lowestFirst);
}
