// Shows the server's messages in order, playing each one's events before its new state.

import { byId } from "./dom.js";
import { flourish, glide } from "./glide.js";
import { lowestFirst } from "./pieces.js";
import { slowness } from "./preferences.js";
import { sound } from "./sounds.js";
import { paint, state, worded } from "./state.js";
import { recount } from "./talk.js";
import { announce } from "./toast.js";
import { word } from "./words.js";

/** @import { Card, Game, Happening, PicksMessage, Table, TableMessage } from "./protocol.js" */
/** @import { LanePlace } from "./state.js" */

// A turn and the last cards that follow it by themselves. A page further behind than that skips ahead.
const REVEALS_BEHIND = 2;
const SHORTEST_LOOK = 0.4;
const SLACK_MS = 300; // so that a page that is on time is not cut short

/** @type {{ message: TableMessage | PicksMessage, skipped: boolean }[]} The first is being shown. */
const queue = [];
let wake = () => {};
let clocked = false;
let deadline = 0;

/** @param {TableMessage | PicksMessage} message @param {boolean} stale */
export function show(message, stale) {
  const reveals = queue.filter(
    ({ message }) => message.type === "table" && message.events[0]?.kind === "reveal",
  );
  const skipped = stale || (message.type === "table" && cutsShort(message));
  if (skipped || reveals.length > REVEALS_BEHIND) skipAll();
  else if (message.type === "table" && queue.length) showAhead(message.table);
  queue.push({ message, skipped });
  if (queue.length === 1) run();
}

/** Whether the game on the page has been ended, or this page's seat in it lost. @param {TableMessage} message */
function cutsShort({ table, you }) {
  return queue.length > 0 && (!table.game || (state.you !== null && you === null));
}

/** Who is here and what they have switched gives no cards away, so it need not wait its turn. @param {Table} table */
function showAhead({ game, players, watchers, host, locked, paused, coach, settings }) {
  const waiting = queue.map(({ message }) => (message.type === "table" ? message.table : null));
  for (const table of [state.table, ...waiting]) {
    if (!table?.game || table.game.number !== game?.number) continue;
    Object.assign(table, { players, watchers, host, locked, paused, coach });
    table.settings.clock = settings.clock;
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
function ms(seconds, factor = slowness()) {
  if (queue[0].skipped || document.hidden) return 0;
  return seconds * 1000 * (clocked ? Math.min(factor, 1) : factor);
}

/** @param {number} duration */
async function linger(duration) {
  if (!duration) return;
  await new Promise((resolve) => {
    wake = () => resolve(null);
    setTimeout(wake, duration);
  });
}

/** Draw the state as it now is, and take this long over it. @param {number} seconds @param {number} [taker] */
async function beat(seconds, taker) {
  glide(
    paint,
    Math.min(ms(seconds) * 0.9, ms(0.6)),
    taker === undefined ? null : byId("seats").children[taker],
  );
  await linger(ms(seconds));
}

/** @param {Game} game @returns {LanePlace[]} */
function lane(game) {
  if (game.draft) {
    return game.draft.picks.map((cards, seat) => {
      const card = game.waiting_for.includes(seat) ? null : (cards.at(-1) ?? null);
      return { seat, card, picked: card !== null };
    });
  }
  if (game.decision === "play") {
    return game.seats.map((_, seat) => ({ seat, card: null, picked: !game.waiting_for.includes(seat) }));
  }
  const placed = Array(game.seats.length - game.shown.length).fill(null);
  return [...placed, ...game.shown.map((shown) => ({ ...shown, picked: true }))];
}

/** @param {PicksMessage} message */
function showPicks({ waiting_for, status, you }) {
  const game = state.table?.game;
  if (!game) return;
  Object.assign(game, { waiting_for, status });
  if (you !== undefined) state.you = you;
  state.lane = lane(game);
  glide(paint, ms(0.25));
}

/** @param {TableMessage} message */
async function showTable(message) {
  const [old, game] = [state.table?.game, message.table.game];
  const promptBefore = state.you?.play?.prompt;
  const kinds = message.events.map((event) => event.kind);
  state.faces = message.faces ?? state.faces;
  // A pick in a draft is one card's glide, and must not stop anyone from looking for their own.
  const drafted = message.events.find((event) => event.kind === "draft");
  if (old && game && kinds.length && !drafted) {
    Object.assign(state, { animating: true, selected: null, hovered: null });
    for (const event of message.events) await play(event, old, game, message);
  }
  const newDeal = old?.number !== game?.number || old?.deal !== game?.deal;
  const movedOn = newDeal || old?.turn !== game?.turn || old?.decision !== game?.decision;
  // Without events, the table moved on while this page was away, and the sentence is about an older turn.
  if (newDeal || (movedOn && !kinds.length)) state.story = "";
  if (drafted) state.story = game?.draft ? worded(drafted) : "";
  const stillOnOffer = !newDeal && state.selected !== null && game?.draft?.pool.includes(state.selected);
  if (movedOn && !stillOnOffer) state.selected = null;
  const news = game?.note !== old?.note || newDeal ? game?.note : null;
  Object.assign(state, { table: message.table, you: message.you, sheet: message.sheet ?? state.sheet });
  Object.assign(state, { animating: false, lane: game ? lane(game) : [] });
  state.betweenDeals = kinds.includes("deal_end") && !game?.result;
  if (newDeal && old) paintBare();
  glide(paint, ms(0.35));
  tell(message, news, movedOn || kinds.length > 0 || promptBefore !== message.you?.play?.prompt);
  if (drafted) {
    if (ms(1)) sound("place");
    // Your own pick is not kept waiting, nor is the answer to it.
    if (!message.you?.play?.prompt) await linger(ms(drafted.seconds));
  }
  if (kinds.includes("game_end") && ms(1, 1)) sound("win");
  if (state.betweenDeals) {
    // Skipping the last cards is no wish to skip the scores.
    queue[0].skipped = queue.at(-1)?.skipped === true && queue.length > 1;
    const look = message.events[kinds.indexOf("deal_end")].seconds;
    await linger(ms(look, Math.max(slowness(), SHORTEST_LOOK)));
    state.betweenDeals = false;
  }
}

/** So that a new deal's cards are turned up, and do not fly in from where they lay in the last. */
function paintBare() {
  for (const node of byId("game").querySelectorAll("bull-card")) node.removeAttribute("data-glide");
}

/**
 * One announcement a turn, and one for each choice that is yours.
 * @param {TableMessage} message
 * @param {string | null | undefined} note
 * @param {boolean} moved
 */
function tell({ summary, you, table, events }, note, moved) {
  const scores = state.betweenDeals ? word("dealOver", { deal: table.game?.deal ?? 0 }) : null;
  const scored = summary && events[0]?.kind !== "draft";
  const total = scored && you?.seat != null && `${word("total")}: ${table.game?.seats[you.seat].total}.`;
  const parts = [note, summary, scores, total, table.game?.result?.headline, you?.play?.prompt].filter(
    Boolean,
  );
  if (moved && parts.length) announce(parts.join(" "));
}

/**
 * Change the shown game by one event.
 * @param {Happening} event
 * @param {Game} game The one on the page.
 * @param {Game} next The one after all the events.
 * @param {TableMessage} message
 */
async function play(event, game, next, message) {
  const noise = (/** @type {Parameters<typeof sound>[0]} */ name) => ms(1) && sound(name);
  const mine = state.you?.play;
  if (event.kind === "reveal") {
    if (mine) {
      mine.hand = mine.hand.filter((card) => !event.cards.includes(card));
      mine.pick = null;
    }
    game.waiting_for = [];
    state.story = "";
    state.lane = event.cards.map((card, seat) => ({ seat, card, picked: true }));
    noise("flip");
    await beat(event.seconds * 0.45);
    state.lane.sort((a, b) => lowestFirst(a?.card ?? 0, b?.card ?? 0));
    await beat(event.seconds * 0.55);
  } else if (event.kind === "place") {
    lift(event.card);
    game.rows[event.row] = event.after;
    const { seat, text, own_text } = event;
    if (text && own_text) narrate({ seat, text, own_text });
    noise("place");
    await beat(event.seconds);
  } else if (event.kind === "take") {
    lift(event.card);
    narrate(event);
    state.striking = event;
    await beat(event.seconds * 0.5);
    state.striking = null;
    game.rows[event.row] = event.after;
    noise("take");
    if (game.seats[event.seat].holding) game.taken = event;
    else credit(event.seat, game, next);
    await beat(event.seconds * 0.5, event.seat);
  } else if (event.kind === "keep") {
    narrate(event);
    game.taken = null;
    credit(event.seat, game, next);
    if (mine && event.seat === state.you?.seat) mine.hand = message.you?.play?.hand ?? mine.hand;
    await beat(event.seconds, event.seat);
  } else if (event.kind === "deal_end") {
    await linger(ms(0.8));
  }
}

/** @param {Card} card */
function lift(card) {
  state.lane = state.lane.map((place) => (place?.card === card ? null : place));
}

/** @param {{ seat: number, text: string, own_text: string }} event */
function narrate(event) {
  state.story = worded(event);
  recount(state.story, event.seat);
}

/** A seat takes at most once in a turn, so its next score is the one after this take. @param {number} seat @param {Game} game @param {Game} next */
function credit(seat, game, next) {
  game.seats[seat] = next.seats[seat];
  flourish(byId("seats").children[seat], [{}, { transform: "scale(1.12)" }, {}], ms(0.45), ms(0.4));
}
