// Shows the server's messages in order, playing each one's events before its new state.

import { byId } from "./dom.js";
import { felt, layFelt, loadFelt } from "./felt.js";
import { glide } from "./glide.js";
import { clearHaul } from "./haul.js";
import { keepLayoutCurrent, settleLayout } from "./layout.js";
import { slowness } from "./preferences.js";
import { sound } from "./sounds.js";
import { paint, state, worded } from "./state.js";
import { announce } from "./toast.js";
import { recount } from "./turns.js";
import { figure, word } from "./words.js";

/** @import { PicksMessage, Table, TableMessage } from "./protocol.js" */

// A round and the last cards that follow it by themselves. A page further behind than that skips ahead.
const ROUNDS_BEHIND = 2;
const SHORTEST_LOOK = 0.4;
const SLACK_MS = 300; // so that a page that is on time is not cut short

/** @type {{ message: TableMessage | PicksMessage, skipped: boolean }[]} The first is being shown. */
const queue = [];
let wake = () => {};
let clocked = false;
let deadline = 0;

/** @param {TableMessage | PicksMessage} message @param {boolean} stale */
export function show(message, stale) {
  const rounds = queue.filter(({ message }) => message.type === "table" && felt.opensRound?.(message));
  const skipped = stale || (message.type === "table" && cutsShort(message));
  if (skipped || rounds.length > ROUNDS_BEHIND) skipAll();
  else if (message.type === "table" && queue.length) showAhead(message.table);
  queue.push({ message, skipped });
  if (queue.length === 1) run();
}

/** Whether the game on the page has been ended, or this page's seat in it lost. @param {TableMessage} message */
function cutsShort({ table, you }) {
  return queue.length > 0 && (!table.game || (state.you !== null && you === null));
}

/** Who is here and what they have switched gives no cards away, so it need not wait its turn. @param {Table} table */
function showAhead({ game, players, watchers, host, locked, paused, coach, slow, settings }) {
  const waiting = queue.map(({ message }) => (message.type === "table" ? message.table : null));
  for (const table of [state.table, ...waiting]) {
    if (!table?.game || table.game.number !== game?.number) continue;
    Object.assign(table, { players, watchers, host, locked, paused, coach, slow });
    Object.assign(table.settings, { clock: settings.clock, stand_ins: settings.stand_ins });
  }
  paint();
}

/** The clock allows for animations at normal speed. What is left when it starts is skipped. @param {Table["clock"]} clock */
export function catchUpFor(clock) {
  clocked = clock !== null;
  clearTimeout(deadline);
  if (clock) deadline = setTimeout(skipAll, Math.max(0, clock.starts_in * 1000) + SLACK_MS);
}

export function skipAll() {
  for (const scene of queue) scene.skipped = true;
  wake();
}

/** Go on to the end of this turn, or of the look at the scores. */
export function skip() {
  if (queue[0]) queue[0].skipped = true;
  wake();
}

async function run() {
  while (queue.length) {
    const { message } = queue[0];
    try {
      if (message.type === "picks") showPicks(message);
      else await showTable(message);
    } catch (error) {
      reportError(error); // one bad scene must not stop the rest
    }
    queue.shift();
  }
}

/** Milliseconds at this page's own speed. @param {number} seconds @param {number} [factor] */
export function ms(seconds, factor = slowness()) {
  if (queue[0].skipped || document.hidden) return 0;
  return seconds * 1000 * (clocked ? Math.min(factor, 1) : factor);
}

/** @param {number} duration */
export async function linger(duration) {
  if (!duration) return;
  await new Promise((resolve) => {
    wake = () => resolve(null);
    setTimeout(wake, duration);
  });
}

/** Until the browser has put the page on the screen, if it is going to. */
async function drawn() {
  if (document.hidden) return;
  await new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 250); // in case the page is hidden just now
  });
}

/** @param {PicksMessage} message */
function showPicks({ waiting_for, status, you }) {
  const game = state.table?.game;
  if (!game) return;
  Object.assign(game, { waiting_for, status });
  if (you !== undefined) state.you = you;
  keepLayoutCurrent();
  felt.arrived?.(game);
  if (queue[1]?.message.type !== "picks") glide(paint, ms(0.25));
}

/** @param {TableMessage} message */
async function showTable(message) {
  const [old, game] = [state.table?.game ?? null, message.table.game];
  const firstDrawing = !state.table;
  const promptBefore = state.you?.play?.prompt;
  const kinds = message.events.map((event) => event.kind);
  // The lobby does not wait for its game's felt, but has it ready for the start.
  const loading = loadFelt(message.table.felt);
  if (game) layFelt(await loading);
  state.faces = message.faces ?? state.faces;
  const animated = game !== null && old?.number === game.number && kinds.some((kind) => kind in felt.scenes);
  const progress = old?.number === game?.number ? old?.progress : undefined;
  if (animated) await animate(message);
  recount(message, progress);
  const plain = animated ? null : message.events.findLast((event) => event.text);
  const newDeal = old?.number !== game?.number || old?.deal !== game?.deal;
  const movedOn = newDeal || old?.turn !== game?.turn || old?.decision !== game?.decision;
  // Without events, the table moved on while this page was away, and the sentence is about an older turn.
  if (newDeal || (movedOn && !kinds.length)) state.story = "";
  if (plain) state.story = worded(plain);
  if (newDeal) state.selected = null;
  const news = game?.note !== old?.note || newDeal ? game?.note : null;
  Object.assign(state, { table: message.table, you: message.you, sheet: message.sheet ?? state.sheet });
  state.animating = false;
  state.betweenDeals = kinds.includes("deal_end") && !game?.result;
  keepLayoutCurrent();
  if (game) felt.arrived?.(old);
  if (newDeal && old) paintBare();
  glide(paint, firstDrawing ? 0 : ms(0.35));
  if (movedOn || kinds.length || promptBefore !== message.you?.play?.prompt) tell(message, news, animated);
  if (plain) {
    if (ms(1)) sound("place");
    // Your own move is not kept waiting, nor is the answer to it.
    if (!message.you?.play?.prompt) await linger(ms(plain.seconds));
  }
  if (game && !old) await drawn(); // the first hand need not wait for the news that has piled up behind it
  if (kinds.includes("game_end") && ms(1, 1)) sound("win");
  if (state.betweenDeals) {
    // Skipping the last cards is no wish to skip the scores.
    queue[0].skipped = queue.at(-1)?.skipped === true && queue.length > 1;
    const look = message.events[kinds.indexOf("deal_end")].seconds;
    await linger(ms(look, Math.max(slowness(), SHORTEST_LOOK)));
    state.betweenDeals = false;
  }
}

/** @param {TableMessage} message */
async function animate(message) {
  state.animating = true;
  // A card that you are looking at stays selected through moves that are only other people's.
  const isOthers = (/** @type {{ seat?: number }} */ { seat }) =>
    seat !== undefined && seat !== state.you?.seat;
  if (!message.events.every(isOthers)) state.selected = null;
  const laid = settleLayout(message);
  if (laid) await felt.settled?.(/** @type {never[]} */ (message.events.slice(0, laid)));
  for (const event of message.events.slice(laid)) {
    if (event.kind === "deal_end") await linger(ms(0.8));
    else await felt.scenes[event.kind]?.(/** @type {never} */ (event), message);
  }
  clearHaul();
}

/** So that a new deal's cards are turned up, and do not fly in from where they lay in the last. */
function paintBare() {
  for (const node of byId("game").querySelectorAll("bull-card")) node.removeAttribute("data-glide");
}

/**
 * One announcement a turn, and one for each choice that is yours.
 * @param {TableMessage} message
 * @param {string | null | undefined} note
 * @param {boolean} animated
 */
function tell({ summary, you, table }, note, animated) {
  const scores = state.betweenDeals ? word("dealOver", { deal: table.game?.deal ?? 0 }) : null;
  const scored = summary && animated && (felt.runningScores || scores || table.game?.result);
  const total =
    scored && you?.seat != null && `${word("total")}: ${figure(table.game?.seats[you.seat].total ?? 0)}.`;
  const parts = [note, summary, scores, total, table.game?.result?.headline, you?.play?.prompt].filter(
    Boolean,
  );
  if (parts.length) announce(parts.join(" "));
}
