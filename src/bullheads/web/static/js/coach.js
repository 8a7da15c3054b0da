// The coach at a table: a chance on each card in your hand, and a dialog with reasons and the card tracker.

import { send } from "./connection.js";
import { openDialog } from "./dialogs.js";
import { byId, html, icon, onClick, redraw, setText } from "./dom.js";
import { hintList, riskOf } from "./hints.js";
import { ask } from "./requests.js";
import { paint, state } from "./state.js";
import { word } from "./words.js";

/** @import { Advice } from "./protocol.js" */

const RETRY_MS = 1500;
const QUICK_MS = 5000; // for which hints without figures are shown before the coach is asked again
let untilFigures = 0;
let asked = "";
let problem = "";
/** @type {Advice | null} */
let latest = null;

onClick("#open-coach", () => {
  if (state.table?.coach || ask({ type: "coach", on: true })) openDialog("coach");
});

/** Names the position on the page, if the coach has something to say about it. */
function position() {
  const { table, you, animating } = state;
  const game = table?.game;
  if (!table?.coach || !game?.decision || !you?.play || animating) return "";
  // A question for every pick of a full table's draft would use up the allowance.
  if (game.draft && !you.play.choices.length) return "";
  return [game.number, game.deal, game.turn, game.decision, you.play.choices].join(" ");
}

/** @param {Advice} advice */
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

/** The advice, unless the table has moved on since. */
function current() {
  const game = state.table?.game;
  if (!latest || !game || !position()) return null;
  const { game: number, deal, turn, decision, hints } = latest;
  // A draft has hints for its best cards only.
  const fits = (game.draft || hints.length === state.you?.play?.choices.length) && decision === game.decision;
  return fits && number === game.number && deal === game.deal && turn === game.turn ? latest : null;
}

export function paintCoach() {
  const wanted = position();
  if (wanted && wanted !== asked && send({ type: "advice" })) asked = wanted;
  if (!state.table?.coach) asked = "";
  const advice = current();
  byId("open-coach").classList.toggle("on", Boolean(state.table?.coach));
  byId("coach").classList.toggle("collecting", Boolean(state.table?.game?.most_wins));
  paintBadges(advice);
  const choices = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-take], [data-keep], [data-draft]")
  );
  for (const button of choices) {
    const move = Number(button.dataset.take ?? button.dataset.keep ?? button.dataset.draft);
    button.classList.toggle("advised", move === advice?.hints[0]?.move);
  }
  const idle = state.table?.game?.draft && !wanted;
  const busy = idle ? word("nothingOwed") : problem || word("coachThinking");
  const waiting = state.table?.coach ? busy : word("coachOff");
  setText(
    byId("coach-status"),
    advice ? (advice.hints.length ? word("ranked") : word("nothingOwed")) : waiting,
  );
  redraw(byId("coach-hints"), advice?.hints ?? null, () => [advice && hintList(advice.hints)]);
  byId("tracker-box").hidden = !advice;
  setText(byId("tracker-text"), advice?.tracker.text ?? "");
  const { cards = [], places = [] } = advice?.tracker ?? {};
  byId("held-key").hidden = !places.some((place) => place === "held");
  redraw(byId("tracker"), [cards, places], () =>
    cards.map((card, index) => {
      const place = places[index];
      return html("li", { "data-place": place, "aria-label": word(`${place}Card`, { card }) }, String(card));
    }),
  );
}

/** @param {Advice | null} advice */
function paintBadges(advice) {
  const hints = advice?.decision === "play" ? advice.hints : [];
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (byId("hand").querySelectorAll("button"))) {
    const hint = hints.find(({ move }) => String(move) === button.dataset.card);
    const badge = button.querySelector(".badge") ?? button.appendChild(html("span", { class: "badge" }));
    badge.setAttribute("data-risk", hint ? riskOf(hint.take_chance) : "");
    redraw(badge, [hint?.chance_text, hint === hints[0]], () => [
      hint && hint === hints[0] && icon("star"),
      hint?.chance_text,
    ]);
    if (hint)
      button.setAttribute(
        "aria-description",
        [...hint.marks, hint.risk_text, hint.reason].filter(Boolean).join(". "),
      );
  }
}
