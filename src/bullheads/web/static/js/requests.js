// Asking things of the server.

import { send } from "./connection.js";
import { paint, state, underWay } from "./state.js";
import { toast } from "./toast.js";
import { word } from "./words.js";

/** @import { Card, Decision, Game, PicksMessage, Play, Refusal, TableMessage } from "./protocol.js" */

let counter = 0;
/** @type {{ game?: Game | null, play?: Play | null }} As the server last told it, which may be ahead of the page. */
const latest = {};
/** @type {Card | null} The pick that the unconfirmed move would replace. */
let replacing = null;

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
  latest.play = message.you.play && { ...message.you.play };
  counter = Math.max(counter, message.you.counter); // the seat's latest move may be from another device
}

/** A move is kept, and resent after a reconnect, until it is answered. @param {Decision} kind @param {Card} value */
export function move(kind, value) {
  const [game, seat] = [state.table?.game, state.you?.seat];
  if (!game || seat == null) return;
  if (kind !== "play" && underWay(kind)) return; // a double tap
  const { number, deal, turn } = game;
  state.unconfirmed = { type: "move", seat, game: number, deal, turn, kind, value, counter: ++counter };
  replacing = kind === "play" ? (state.you?.play?.pick ?? null) : null;
  state.selected = null;
  resend();
  paint();
}

export function resend() {
  if (state.unconfirmed) send(state.unconfirmed);
}

/** The move that this answers, unless a newer one has been made since. @param {number | undefined} answered */
function settle(answered) {
  const move = state.unconfirmed;
  if (!move || move.counter !== answered) return null;
  state.unconfirmed = null;
  paint();
  return move;
}

/** @param {number} answered The move's counter. */
export function confirmed(answered) {
  const move = settle(answered);
  const { game, play } = latest;
  if (move?.kind !== "play" || game?.number !== move.game || game.deal !== move.deal) return;
  // A move that another device has overtaken is taken for a resend, and agreed to without effect.
  if (play?.hand.includes(move.value) && play.pick !== move.value) toast(tooLate(move), "error");
}

/** What to tell the player. @param {Refusal} refusal */
export function refused({ counter, code, text }) {
  const move = settle(counter);
  const late = ["late_move", "out_of_turn"].includes(code) || !latest.game?.decision;
  return move && late ? tooLate(move) : text;
}

/** @param {import("./protocol.js").Move} move */
function tooLate({ kind, value: card }) {
  if (kind !== "play") return word("lateChoice");
  const played = latest.play?.hand.every((held) => held !== replacing) ? replacing : null;
  return played === null || played === card
    ? word("lateCard", { card })
    : word("lateChange", { card, played });
}
