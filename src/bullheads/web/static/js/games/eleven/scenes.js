// How a card is played and a pile is taken on the page.

import { html } from "../../dom.js";
import { beat, fanfare, noise, seatNode, spotlight, toss } from "../../effects.js";
import { state, worded } from "../../state.js";
import { bullCard, bullCards, drawPile, moment, piles } from "./board.js";
import { carriedOut, dropPlan, ownPlay, shownGame } from "./plan.js";

/** @import { TableMessage } from "../../protocol.js" */
/** @import { Game, Happening } from "./protocol.js" */

/** @template Kind @typedef {Extract<Happening, { kind: Kind }>} Event */

const MOST_TOSSED = 5;

export const scenes = {
  /** @param {Event<"play">} event */
  async play(event) {
    const [game, mine, { seat, card, pile }] = [shownGame(), ownPlay(), event];
    const laidOut = seat === state.you?.seat && carriedOut(event);
    if (mine) mine.hand = mine.hand.filter((held) => held !== card);
    moment.covered = { pile, card: game.piles[pile].top };
    game.piles[pile] = event.after;
    game.waiting_for = [seat];
    game.seats[seat].holding.hand -= 1;
    state.story = worded(event);
    if (!laidOut) noise("place");
    await beat(laidOut ? 0.12 : event.seconds, { from: seatNode(seat) });
    moment.covered = null;
  },

  /** @param {Event<"out">} event */
  async out(event) {
    state.story = worded(event);
    spotlight(event.seat);
    await beat(event.seconds);
  },

  /** A take is a whole turn, so its message has the table as it leaves it. @param {Event<"take">} event @param {TableMessage} message */
  async take(event, { table, you }) {
    const [game, after, mine] = [shownGame(), /** @type {Game} */ (table.game), ownPlay()];
    const [place, taker] = [piles.children[event.pile], seatNode(event.seat)];
    const own = event.seat === state.you?.seat;
    dropPlan();
    game.waiting_for = [event.seat];
    state.story = worded(event);
    moment.struck = event.pile;
    await beat(event.seconds * 0.2);

    fanfare(event, 0.8, place);
    const hidden = own ? 0 : Math.min(game.piles[event.pile].size - 1, MOST_TOSSED);
    for (let order = 1; order <= hidden; order++) toss(html("bull-card"), place, taker, order);
    Object.assign(moment, { struck: null, emptied: event.pile });
    if (mine && own) Object.assign(mine, you?.play);
    game.seats[event.seat].holding.hand = after.seats[event.seat].holding.hand;
    await beat(event.seconds * 0.4, { from: place, to: taker });

    const more = (/** @type {number} */ seat) =>
      after.seats[seat].holding.bull_cards - game.seats[seat].holding.bull_cards;
    const robbed = game.seats.findIndex((_, seat) => more(seat) < 0);
    if (more(event.seat) > 0) toss(bullCard(), robbed < 0 ? bullCards : seatNode(robbed), taker);
    spotlight(event.seat);
    noise("flip");
    moment.emptied = null;
    Object.assign(game, {
      piles: after.piles,
      draw: after.draw,
      bull_cards: after.bull_cards,
      seats: after.seats,
    });
    await beat(event.seconds * 0.4, { from: drawPile });
  },
};
