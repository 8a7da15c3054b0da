// Bullenparty as it is on the page.

import { currentAdvice } from "../../coach.js";
import * as layout from "../../layout.js";
import { state } from "../../state.js";

/** @import { Game, Play } from "./protocol.js" */

export const ZERO = 0;

/** Laid cards are secret, so they change only your own part. */
export const shownGame = () => /** @type {Game} */ (state.table?.game);
export const shownPlay = () => /** @type {Play | null | undefined} */ (layout.shownPlay());
/** As the server has it, without what is only laid out. */
export const sentPlay = () => /** @type {Play | null | undefined} */ (state.you?.play);
export const ownSeat = () => state.you?.seat ?? null;
export const owes = () => shownGame().waiting_for.includes(ownSeat() ?? -1);
export const bestHint = () => currentAdvice()?.hints[0];

/** What an animation adds to the picture. */
export const moment = {
  /** @type {number | null} The place of a row that is about to be taken. */
  struck: null,
};
