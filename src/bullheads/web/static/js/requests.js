// Asking things of the server.

import { send } from "./connection.js";
import { paint, state, underWay } from "./state.js";
import { toast } from "./toast.js";
import { word } from "./words.js";

/** @import { Card, Decision } from "./protocol.js" */

let counter = 0;

/** Anything but a move. It is not resent, so say at once if it cannot go. @param {object} message */
export function ask(message) {
  const sent = send(message);
  if (!sent) {
    toast(word("notConnected"), "error");
    paint();
  }
  return sent;
}

/** @param {number} latest The counter of this seat's latest move, from whichever device. */
export function countFrom(latest) {
  counter = Math.max(counter, latest);
}

/** A move is kept, and resent after a reconnect, until it is answered. @param {Decision} kind @param {Card} value */
export function move(kind, value) {
  const [game, seat] = [state.table?.game, state.you?.seat];
  if (!game || seat == null) return;
  if (kind !== "play" && underWay(kind)) return; // a double tap
  const { number, deal, turn } = game;
  state.unconfirmed = { type: "move", seat, game: number, deal, turn, kind, value, counter: ++counter };
  state.selected = null;
  resend();
  paint();
}

export function resend() {
  if (state.unconfirmed) send(state.unconfirmed);
}

/** @param {number | undefined} answered The counter of the move that was confirmed or refused. */
export function settle(answered) {
  if (state.unconfirmed?.counter !== answered) return;
  state.unconfirmed = null;
  paint();
}
