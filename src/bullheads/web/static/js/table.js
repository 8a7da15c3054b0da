// A live table: hands each message from the server to the part of the page that shows it.

import "./awake.js";
import "./copy.js";
import "./look.js";
import "./settling.js";
import { paintAction } from "./action.js";
import { setClock } from "./clock.js";
import { adviceRefused, askAgain, heardAdvice, paintCoach } from "./coach.js";
import { paintCoachPanel } from "./coach-panel.js";
import { listen } from "./connection.js";
import { noticeDeparture, stay } from "./departure.js";
import { catchUpFor, show, skip, skipAll } from "./director.js";
import { byId, onClick } from "./dom.js";
import { paintEnding } from "./ending.js";
import { felt } from "./felt.js";
import { paintFocus } from "./focus.js";
import { showLastTurn } from "./last-turn.js";
import { forgetAsked, heardLayout } from "./layout.js";
import { paintLesson, turnedBack } from "./lesson.js";
import { paintLobby } from "./lobby.js";
import { paintMenu } from "./menu.js";
import { fitNames } from "./names.js";
import { paintPeople, showSeatLink } from "./people.js";
import { confirmed, keepUpWith, refused, resend } from "./requests.js";
import { noteReturn, paintReturn } from "./returning.js";
import { paintScores } from "./scores.js";
import { paintSeats } from "./seats.js";
import { paintStage } from "./stage.js";
import { onPaint, paint, state } from "./state.js";
import { hear, paintTalk, unsay } from "./talk.js";
import { toast } from "./toast.js";
import { paintTurns } from "./turns.js";

/** @import { Message, Ok } from "./protocol.js" */

let justConnected = false;

/** @param {Message} message @param {boolean} stale */
function received(message, stale) {
  if (message.type === "talk") {
    hear(message, stale);
    return paintReturn();
  }
  if (message.type === "ok") return answered(message);
  if (message.type === "error") {
    if (message.of === "advice") return adviceRefused(message.text);
    if (message.of === "lay_out") return heardLayout(message.text);
    // Refused unread, for coming too fast. It may have been a move, which is safe to send again.
    if (message.code === "over_limit" && !message.of) {
      forgetAsked();
      setTimeout(resend, 1000);
    }
    if (message.code === "turned_back") return turnedBack(refused(message));
    if (message.of === "say") unsay();
    if (message.of === "remove") stay();
    toast(refused(message), "error");
    return paint(); // puts back any control that was changed in vain
  }
  keepUpWith(message);
  if (stale || justConnected) noteReturn();
  justConnected = false;
  if (message.type === "table") {
    setClock(message.table);
    catchUpFor(message.table.slow ? null : message.table.clock);
    noticeDeparture(message);
  }
  show(message, stale);
}

/** @param {Ok} answer */
function answered(answer) {
  if (answer.of === "move") confirmed(answer.counter);
  else if (answer.of === "advice") heardAdvice(answer);
  else if (answer.of === "lay_out") heardLayout(answer);
  else if (answer.of === "last_turn") showLastTurn(answer.turn);
  else if (answer.of === "seat_link") showSeatLink(answer);
}

onPaint(paintStage, paintLobby, paintPeople, paintMenu, paintTalk, paintCoachPanel);
onPaint(
  paintSeats,
  () => state.table?.game && felt.paint(),
  paintTurns,
  paintScores,
  paintEnding,
  fitNames,
  paintCoach,
  paintAction,
  paintLesson,
  paintFocus,
  paintReturn,
);
onClick("#continue", skip);
byId("felt").addEventListener("click", (event) => {
  if (state.animating && !(event.target instanceof Element && event.target.closest("button"))) skip();
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && state.animating && !document.querySelector("dialog[open]")) skip();
});
listen({
  opened() {
    justConnected = true;
    forgetAsked();
    skipAll();
    resend();
    askAgain();
  },
  received,
});
