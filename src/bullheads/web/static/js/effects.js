// What a game's scenes are made of. Each goes at the director's pace, and takes no time in a skipped scene.

import { linger, ms } from "./director.js";
import { byId } from "./dom.js";
import { flourish, glide, sweep } from "./glide.js";
import { showHaul } from "./haul.js";
import { sound, soundHaul } from "./sounds.js";
import { paint, state } from "./state.js";

/** @import { Way } from "./glide.js" */
/** @import { Happening } from "./protocol.js" */

/** Draw the state as it now is, and take this long over it. @param {number} seconds @param {Way} [way] */
export async function beat(seconds, way) {
  glide(paint, Math.min(ms(seconds) * 0.9, ms(0.6)), way);
  await linger(ms(seconds));
}

/** Fly a card that is drawn nowhere else. @param {HTMLElement} card @param {Element} from @param {Element} to */
export function toss(card, from, to, order = 0) {
  sweep(card, (from.querySelector("bull-card") ?? from).getBoundingClientRect(), to, ms(0.6), order);
}

/** @param {number} seat */
export function seatNode(seat) {
  return byId("seats").children[seat];
}

/** A sound that is left out when its scene is skipped. @param {Parameters<typeof sound>[0]} name */
export function noise(name) {
  if (ms(1)) sound(name);
}

/**
 * Show and sound what an event brings its seat.
 * @param {Happening & { seat: number }} event
 * @param {number} share Of the event's time that is left.
 * @param {Element} place
 */
export function fanfare({ haul, seat, seconds }, share, place) {
  const duration = ms(seconds * share);
  if (!haul || !duration) return noise("flip");
  showHaul(haul, seat, place, duration);
  soundHaul(haul, seat === state.you?.seat, duration / 1000);
}

/** Draw the eye to a seat as cards arrive there. @param {number} seat */
export function spotlight(seat) {
  flourish(seatNode(seat), [{}, { transform: "scale(1.12)" }, {}], ms(0.45), ms(0.4));
}
