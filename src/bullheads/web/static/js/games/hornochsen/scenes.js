// How a card is played and a row is taken on the page.

import { beat, fanfare, noise, seatNode, spotlight } from "../../effects.js";
import { state, worded } from "../../state.js";
import { leaving, rows } from "./board.js";
import { aimed, isSpecial, shownGame, shownPlay } from "./turn.js";

/** @import { Happening } from "./protocol.js" */
/** @template Kind @typedef {Extract<Happening, { kind: Kind }>} Event */

export const scenes = {
  /** @param {Event<"play">} event */
  async play(event) {
    const [game, mine, { seat, card, place }] = [shownGame(), shownPlay(), event];
    const { holding } = game.seats[seat];
    if (mine && seat === state.you?.seat) mine.hand = mine.hand.filter((held) => held !== card);
    if (isSpecial(card)) holding.specials = holding.specials.filter((held) => held !== card);
    else holding.hand -= 1;
    aimed.clear();
    game.rows[place] = event.after;
    game.waiting_for = [seat];
    state.story = worded(event);
    noise("place");
    await beat(event.seconds, { from: seatNode(seat) });
  },

  /** @param {Event<"take">} event */
  async take(event) {
    const [game, { seat, place, points, factor }] = [shownGame(), event];
    leaving.set(place, game.rows[place]);
    game.rows[place] = event.after;
    state.story = worded(event);
    await beat(event.seconds * 0.35);
    Object.assign(game.seats[seat].holding, { points, factor });
    addToScore(event);
    await carryOff(event);
  },

  /** @param {Event<"unplayed">} event */
  async unplayed(event) {
    addToScore(event);
    state.story = worded(event);
    spotlight(event.seat);
    await beat(event.seconds);
  },
};

/** Your own turn lies on the table, and its score is counted. The rows that it takes have yet to go. @param {Happening[]} events */
export async function settled(events) {
  const taken = new Set(events.flatMap((event) => (event.kind === "take" ? [event.place] : [])));
  for (const event of events) {
    if (event.kind !== "play") continue;
    if (taken.has(event.place)) leaving.set(event.place, event.after);
    if (!taken.size) state.story = worded(event);
  }
  if (!taken.size) await beat(0.3);
  for (const event of events) {
    if (event.kind === "take" || event.kind === "unplayed") state.story = worded(event);
    if (event.kind === "take") await carryOff(event);
    if (event.kind === "unplayed") await beat(event.seconds);
  }
}

/** @param {Event<"take" | "unplayed">} event */
function addToScore({ seat, change }) {
  const score = shownGame().seats[seat];
  score.total += change;
  score.deal += change;
}

/** @param {Event<"take">} event */
async function carryOff(event) {
  leaving.delete(event.place);
  fanfare(event, 0.65, rows.children[event.place]);
  spotlight(event.seat);
  await beat(event.seconds * 0.65, { to: seatNode(event.seat) });
}
