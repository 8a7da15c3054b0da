// Asking things of the server.

import { send } from "./connection.js";
import { felt } from "./felt.js";
import { paint, state } from "./state.js";
import { toast } from "./toast.js";
import { word } from "./words.js";

/** @import { Game, MakeMove, PicksMessage, Play, Refusal, TableMessage } from "./protocol.js" */

let counter = 0;
/**
 * As the server last told it, which may be ahead of the page.
 * @type {{ game?: Game | null, play?: Play | null, ownId?: number }}
 */
export const latest = {};

/** Anything but a move. It is not resent, so say at once if it cannot go. @param {object} message */
export function ask(message) {
  const sent = send(message);
  if (!sent) {
    toast(word("notConnected"), "error");
    paint();
  }
  return sent;
}

/** @param {TableMessage | PicksMessage} message */
export function keepUpWith(message) {
  if (message.type === "table") latest.game = message.table.game;
  if (!message.you) return;
  if (message.type === "table") latest.ownId = message.you.id;
  latest.play = message.you.play && { ...message.you.play };
  counter = Math.max(counter, message.you.counter); // the seat's latest move may be from another device
}

/**
 * A move is kept, and resent after a reconnect, until it is answered.
 * @param {Omit<MakeMove, "seat" | "game" | "deal" | "turn" | "counter">} chosen
 */
export function move(chosen) {
  const [game, seat] = [state.table?.game, state.you?.seat];
  if (!game || seat == null) return;
  const { number, deal, turn } = game;
  state.unconfirmed = { seat, game: number, deal, turn, ...chosen, counter: ++counter };
  state.selected = null;
  resend();
  paint();
}

export function resend() {
  if (state.unconfirmed) send({ type: "move", ...state.unconfirmed });
}

/** The move that this answers, unless a newer one has been made since. @param {number | undefined} answered */
function settle(answered) {
  const move = state.unconfirmed;
  if (!move || move.counter !== answered) return null;
  state.unconfirmed = null;
  paint();
  return move;
}

/** @param {number | undefined} answered The move's counter. */
export function confirmed(answered) {
  const move = settle(answered);
  const late = move && felt.lateness?.(move, true);
  if (late) toast(late, "error");
}

/** What to tell the player. @param {Refusal} refusal */
export function refused({ counter, code, text }) {
  const move = settle(counter);
  const late = ["late_move", "out_of_turn"].includes(code) || !latest.game?.decision;
  return move && late ? (felt.lateness?.(move, false) ?? word("lateChoice")) : text;
}
