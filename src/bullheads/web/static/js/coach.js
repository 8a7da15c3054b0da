// The coach at a table: asking for advice, and the panel's reasons and the card tracker.

import { send } from "./connection.js";
import { byId, html, redraw, setText } from "./dom.js";
import { felt } from "./felt.js";
import { hintList } from "./hints.js";
import { isComplete, laidMoves } from "./layout.js";
import { paint, state } from "./state.js";
import { wordsIn } from "./words.js";

/** @import { AdviceAnswer, Hint, LaidMove } from "./protocol.js" */

const word = wordsIn("coach-words");
const RETRY_MS = 1500;
const QUICK_MS = 5000; // for which hints without figures are shown before the coach is asked again
const [LONG_LIST, UNFOLDED] = [12, 5]; // hints
let untilFigures = 0;
let asked = "";
let problem = "";
let followed = "";
/** @type {AdviceAnswer | null} */
let latest = null;

/** Names the position on the page, if the coach has something to say about it. */
function position() {
  const { table, you, animating } = state;
  const game = table?.game;
  if (!table?.coach || !game?.decision || !you?.play || animating) return "";
  const question = felt.question();
  const parts = [game.number, game.deal, game.turn, game.decision, question, named(laidMoves())];
  return question === null ? "" : parts.join(" ");
}

/** @param {LaidMove[]} moves */
function named(moves) {
  return moves.map(({ kind, value, on }) => [kind, value ?? 0, on]).join(" ");
}

/** @param {AdviceAnswer} advice */
export function heardAdvice(advice) {
  [latest, problem] = [advice, ""];
  clearTimeout(untilFigures);
  if (advice.quick) untilFigures = setTimeout(askAgain, QUICK_MS);
  paint();
}

/** @param {string} text */
export function adviceRefused(text) {
  problem = text;
  setTimeout(askAgain, RETRY_MS);
  paint();
}

export function askAgain() {
  asked = "";
  paint();
}

/** The advice, unless the table has moved on since. A game marks it on its own cards. */
export function currentAdvice() {
  const game = state.table?.game;
  if (!latest || !game || !position()) return null;
  const { game: number, deal, turn, decision } = latest;
  const sameLayout = named(latest.laid) === named(laidMoves());
  const fits = decision === game.decision && sameLayout && (felt.isAnswer?.(latest) ?? true);
  return fits && number === game.number && deal === game.deal && turn === game.turn ? latest : null;
}

/** A long list shows its best, and the rest when asked. @param {Hint[]} hints */
function folded(hints) {
  if (hints.length <= LONG_LIST) return [hintList(hints)];
  const rest = hints.slice(UNFOLDED);
  const summary = html("summary", {}, word("moreHints", { count: rest.length }));
  return [hintList(hints.slice(0, UNFOLDED)), html("details", {}, summary, hintList(rest, UNFOLDED))];
}

/** Scroll to what is said about the card that you have tapped, or else to the top. @param {AdviceAnswer | null} advice */
function followSelection(advice) {
  const index = advice?.hints.findIndex(({ move, face }) => face && move === state.selected) ?? -1;
  const key = `${position()} ${index}`;
  if (key === followed) return;
  followed = key;
  const hint = /** @type {HTMLElement | undefined} */ (byId("coach").querySelectorAll(".hints > li")[index]);
  byId("coach-body").scrollTop = hint && index > 0 ? hint.offsetTop : 0;
}

export function paintCoach() {
  const wanted = position();
  if (wanted && wanted !== asked && send({ type: "advice", laid: laidMoves() })) asked = wanted;
  if (!state.table?.coach) asked = "";
  const advice = currentAdvice();
  byId("coach").classList.toggle("collecting", Boolean(state.table?.game?.most_wins));
  const idle = !wanted && !state.animating;
  const noHints = word(isComplete() ? "unconfirmed" : "nothingOwed");
  const busy = idle ? noHints : problem || word("coachThinking");
  setText(byId("coach-status"), advice ? (advice.hints.length ? word("ranked") : noHints) : busy);
  redraw(byId("coach-hints"), advice?.hints ?? null, () => (advice ? folded(advice.hints) : []));
  followSelection(advice);
  byId("tracker-box").hidden = !advice;
  setText(byId("tracker-text"), advice?.tracker.text ?? "");
  const { cards = [], places = [] } = advice?.tracker ?? {};
  for (const rare of ["held", "draw"]) byId(`${rare}-key`).hidden = !places.some((place) => place === rare);
  redraw(byId("tracker"), [cards, places], () =>
    cards.map((card, index) => {
      const place = places[index];
      return html("li", { "data-place": place, "aria-label": word(`${place}Card`, { card }) }, String(card));
    }),
  );
}
