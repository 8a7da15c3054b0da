// A turn of several moves that you lay out, and then confirm. The server says what each would do.

import { send } from "./connection.js";
import { felt } from "./felt.js";
import { ask, move } from "./requests.js";
import { sound } from "./sounds.js";
import { dealKey, paint, state, underWay } from "./state.js";
import { showTap } from "./taps.js";
import { announce } from "./toast.js";

/** @import { LaidMove, Layout, TableMessage } from "./protocol.js" */
/** @typedef {{ moves: LaidMove[], answer: Layout | null }} Step */

/** @type {Step[]} The last is on the page, and Undo goes back through the others. */
let steps = [];
/** @type {{ moves: LaidMove[], position: string, again: boolean }[]} Unanswered, the oldest first. */
let asked = [];
/** @type {(() => void)[]} Taps that came before the answer to an earlier one. */
let waiting = [];
let madeFor = "";
let problem = "";

const answer = () => steps.at(-1)?.answer;

/** The game and your part of it, with your moves laid out. A felt draws these. */
export const shownGame = () => answer()?.game ?? state.table?.game;
export const shownPlay = () => answer()?.play ?? state.you?.play;
export const laidMoves = () => steps.at(-1)?.moves ?? [];
/** What the laid moves would do. Secret moves have none. */
export const laidEvents = () => answer()?.events ?? [];
/** Whether your turn has no room for another move. */
export const isComplete = () => answer()?.complete ?? false;
/** Why the latest tap did nothing. */
export const objection = () => problem;
export const canLay = () => !(state.animating || state.table?.paused || underWay());
export const canUndo = () => canLay() && steps.length > 0;

/**
 * Change what is laid out. `change` is called once earlier taps are answered, so it should look at the table only then.
 * @param {(moves: LaidMove[]) => LaidMove[] | string | undefined} change Gives all the moves, or why not.
 */
export function lay(change) {
  inTurn(() => {
    const moves = change(laidMoves());
    if (!Array.isArray(moves)) show(moves);
    else if (!moves.length) put({ moves, answer: null });
    else if (ask({ type: "lay_out", moves })) asked.push({ moves, position: madeFor, again: false });
  });
}

export function undo() {
  inTurn(() => {
    if (!steps.pop()) return;
    show();
    askAgain();
  });
}

/** Make the laid moves. @param {(moves: LaidMove[]) => LaidMove[]} finish Gives what to send, which may be nothing. */
export function confirm(finish) {
  inTurn(() => {
    const [first, ...then] = finish(laidMoves());
    if (!first) return;
    problem = "";
    sound("place");
    move({ ...first, then });
  });
}

/** @param {() => void} tap */
function inTurn(tap) {
  if (asked.length) waiting.push(tap);
  else if (canLay()) tap();
}

/** @param {Step} step */
function put(step) {
  steps = step.moves.length ? [...steps, step] : [];
  show();
}

function show(objection = "") {
  problem = objection;
  // In the page's entry of the browser's history, which outlasts a reload and a step back.
  history.replaceState({ madeFor, laid: steps.map((step) => step.moves) }, "");
  showTap();
  announce([felt.preview?.(), felt.prompt() ?? shownPlay()?.prompt].filter(Boolean).join(" "));
}

/** The server's answer, or its reason for refusing. @param {Layout | string} heard */
export function heardLayout(heard) {
  const request = asked.shift();
  if (request?.position === madeFor && canLay()) {
    const refused = typeof heard === "string";
    if (request.again) {
      steps = refused ? [] : [...steps.slice(0, -1), { moves: request.moves, answer: heard }];
      paint();
    } else if (refused) show(heard);
    else if (heard.game.turn === state.table?.game?.turn) put({ moves: request.moves, answer: heard });
  }
  for (const tap of waiting.splice(0)) inTurn(tap);
}

/** The table around the laid moves may have changed. */
function askAgain() {
  const moves = laidMoves();
  if (moves.length && send({ type: "lay_out", moves })) asked.push({ moves, position: madeFor, again: true });
}

/** No answer will come to what was asked. */
export function forgetAsked() {
  [asked, waiting] = [[], []];
}

/** The state has been replaced. What was laid out for another position is dropped. */
export function keepLayoutCurrent() {
  const [game, you] = [state.table?.game, state.you];
  const owes = game?.waiting_for.includes(you?.seat ?? -1);
  const position = [dealKey(), game?.turn, game?.decision, owes, you?.counter, you?.play?.hand].join(" ");
  if (position !== madeFor) {
    /** @type {LaidMove[][]} */
    const kept = (history.state?.madeFor === position && history.state.laid) || [];
    [steps, waiting, problem, madeFor] = [kept.map((moves) => ({ moves, answer: null })), [], "", position];
  }
  const shown = answer()?.game;
  if (shown && game) Object.assign(shown, { waiting_for: game.waiting_for, status: game.status });
  if (!asked.length && !underWay()) askAgain();
}

/**
 * Before a message's events are shown: a confirmed layout becomes the state, so that its cards stay put.
 * @param {TableMessage} message
 * @returns {number} How many of the events it has shown already.
 */
export function settleLayout({ events, table, you }) {
  const laid = answer();
  if (!laid || !state.table || !state.you) return 0;
  const made = you?.counter !== state.you.counter;
  const agrees = laid.events.every((event, index) => JSON.stringify(event) === JSON.stringify(events[index]));
  if (made && agrees) [state.table.game, state.you.play] = [laid.game, laid.play];
  // Another seat's move that leaves yours to be made, such as a purchase, leaves your layout too.
  if (made || laid.game.turn !== table.game?.turn) steps = [];
  return made && agrees ? laid.events.length : 0;
}
