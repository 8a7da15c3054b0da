// How bids are shown, and how cards move on the page. Each message has the table as its events leave it.

import { beat, fanfare, noise, spotlight, toss } from "../../effects.js";
import { state, worded } from "../../state.js";
import { word } from "../../words.js";
import { bullCard } from "./art.js";
import { bullCards, drawPile, rows } from "./board.js";
import { playerNode } from "./players.js";
import { moment, ownSeat, sentPlay, shownGame } from "./shown.js";

/** @import { TableMessage } from "../../protocol.js" */
/** @import { Game, Happening } from "./protocol.js" */

/** @template Kind @typedef {Extract<Happening, { kind: Kind }>} Event */

const gameAfter = (/** @type {TableMessage} */ { table }) => /** @type {Game} */ (table.game);

/** @param {number} seat @param {TableMessage} message */
function catchUp(seat, message) {
  const [game, after] = [shownGame(), gameAfter(message)];
  const { bid } = game.seats[seat].holding;
  game.seats[seat] = { ...after.seats[seat], holding: { ...after.seats[seat].holding, bid } };
  const play = seat === ownSeat() && message.you?.play && { ...message.you.play, stacking: null };
  if (play && state.you) state.you.play = play;
}

export const scenes = {
  /** @param {Event<"bids">} event */
  async bids({ bids, seconds }) {
    const [game, mine] = [shownGame(), sentPlay()];
    for (const [seat, bid] of bids) {
      game.seats[Number(seat)].holding.bid = bid;
      if (bid) game.seats[Number(seat)].holding.hand -= 1;
      if (mine && seat === ownSeat())
        Object.assign(mine, { hand: mine.hand.filter((held) => held !== bid), pick: null });
    }
    state.story = word("bidsShown");
    noise("flip");
    await beat(seconds);
  },

  /** @param {Event<"take">} event @param {TableMessage} message */
  async take(event, message) {
    const [game, { seat, place }] = [shownGame(), event];
    state.story = worded(event);
    moment.struck = place;
    await beat(event.seconds * 0.3);
    if (event.haul) fanfare(event, 0.7, rows.children[place]);
    else noise("place");
    if (event.bull_card) toss(bullCard(event.bull_card), rows.children[place], playerNode(seat));
    if (event.bull_card) spotlight(seat);
    moment.struck = null;
    game.rows[place] = gameAfter(message).rows[place];
    catchUp(seat, message);
    await beat(event.seconds * 0.7, { to: playerNode(seat) });
  },

  /** @param {Event<"turn">} event @param {TableMessage} message */
  async turn(event, message) {
    Object.assign(shownGame(), { turned: event.card, draw: gameAfter(message).draw });
    state.story = worded(event);
    noise("flip");
    await beat(event.seconds, { from: drawPile });
  },

  /** @param {Event<"add">} event @param {TableMessage} message */
  async add(event, message) {
    const [game, after] = [shownGame(), gameAfter(message)];
    game.rows[event.place] = after.rows[event.place];
    Object.assign(game, { turned: null, bull_cards: after.bull_cards });
    state.story = worded(event);
    noise("place");
    await beat(event.seconds, { from: bullCards });
  },

  /** @param {Event<"stack">} event @param {TableMessage} message */
  async stack(event, message) {
    catchUp(event.seat, message);
    shownGame().seats[event.seat].holding.bid = null;
    state.story = worded(event);
    fanfare(event, 1, playerNode(event.seat));
    spotlight(event.seat);
    await beat(event.seconds);
  },

  /** @param {Event<"round">} event @param {TableMessage} message */
  async round(event, message) {
    const { rows, draw, progress } = gameAfter(message);
    Object.assign(shownGame(), { rows, draw, progress });
    state.story = worded(event);
    noise("flip");
    await beat(event.seconds, { from: drawPile });
  },

  /** @param {Event<"wasted">} event */
  async wasted(event) {
    shownGame().seats[event.seat].holding.bid = null;
    state.story = worded(event);
    await beat(event.seconds);
  },

  /** @param {Event<"emptied" | "reshuffled">} event @param {TableMessage} message */
  async emptied(event, message) {
    const { last_round, warning } = gameAfter(message);
    Object.assign(shownGame(), { last_round, warning });
    state.story = worded(event);
    noise("nudge");
    await beat(event.seconds);
  },

  /** @param {Event<"emptied" | "reshuffled">} event */
  async reshuffled(event) {
    state.story = worded(event);
    await beat(event.seconds);
  },
};
