// A live table: hands each message from the server to the part of the page that shows it.

import "./copy.js";
import { paintAction } from "./action.js";
import { setClock } from "./clock.js";
import { adviceRefused, askAgain, heardAdvice, paintCoach } from "./coach.js";
import { connect } from "./connection.js";
import { show, skip, skipAll } from "./director.js";
import { byId, onClick } from "./dom.js";
import { paintDraft } from "./draft.js";
import { paintFelt } from "./felt.js";
import { paintFocus } from "./focus.js";
import { paintHand } from "./hand.js";
import { showLastTurn } from "./last-turn.js";
import { paintLobby } from "./lobby.js";
import { paintMenu } from "./menu.js";
import { paintPeople, showSeatLink } from "./people.js";
import { countFrom, resend, settle } from "./requests.js";
import { paintScores } from "./scores.js";
import { paintSeats } from "./seats.js";
import { paintStage } from "./stage.js";
import { onPaint, paint, state } from "./state.js";
import { hear, paintTalk, unsay } from "./talk.js";
import { toast } from "./toast.js";

/** @import { Message, Ok } from "./protocol.js" */

let joined = false;

/** @param {Message} message @param {boolean} stale */
function received(message, stale) {
  if (message.type === "talk") return hear(message, stale);
  if (message.type === "ok") return answered(message);
  if (message.type === "error") {
    if (message.of === "advice") return adviceRefused(message.text);
    settle(message.counter);
    // Refused unread, for coming too fast. It may have been a move, which is safe to send again.
    if (message.code === "over_limit" && !message.of) setTimeout(resend, 1000);
    if (message.of === "say") unsay();
    state.leaving = false;
    toast(message.text, "error");
    return paint(); // puts back any control that was changed in vain
  }
  if (message.you) countFrom(message.you.counter);
  if (message.type === "table") {
    setClock(message.table.clock);
    // Someone removed, or moved to another device, gets the page for joining.
    if (joined && !message.you && !message.table.game && !state.leaving) location.reload();
    joined ||= message.you !== null;
  }
  show(message, stale);
}

/** @param {Ok} answer */
function answered(answer) {
  if (answer.of === "move") settle(answer.counter);
  else if (answer.of === "advice") heardAdvice(answer);
  else if (answer.of === "last_turn") showLastTurn(answer.turn);
  else if (answer.of === "seat_link") showSeatLink(answer);
  else if (answer.of === "remove" && state.leaving) location.assign(byId("page").dataset.home ?? "");
}

/** A phone that stays awake stays in the game. Plain HTTP does not offer this. */
function keepAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

onPaint(paintStage, paintLobby, paintPeople, paintMenu, paintTalk);
onPaint(paintSeats, paintFelt, paintDraft, paintScores, paintHand, paintCoach, paintAction, paintFocus);
onClick("#continue", skip);
byId("felt").addEventListener("click", (event) => {
  if (state.animating && !(event.target instanceof Element && event.target.closest("button"))) skip();
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && state.animating && !document.querySelector("dialog[open]")) skip();
});
document.addEventListener("visibilitychange", keepAwake);
keepAwake();
connect({
  opened() {
    skipAll();
    resend();
    askAgain();
  },
  received,
});
