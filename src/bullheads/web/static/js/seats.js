// The strip of players with their scores.

import { byId, html, icon, keyed, redraw, spoken } from "./dom.js";
import { felt } from "./felt.js";
import { seatName } from "./names.js";
import { avatar, roles } from "./pieces.js";
import { state } from "./state.js";
import { figure, signed, word } from "./words.js";

/** @import { Game, Person, Seat } from "./protocol.js" */

const MOST_ACROSS = 5;

export function paintSeats() {
  const { table, you } = state;
  const game = table?.game;
  if (!game) return;
  const list = byId("seats");
  const count = game.seats.length;
  list.style.setProperty("--across", String(count > MOST_ACROSS ? Math.ceil(count / 2) : count));
  const nodes = keyed(list, [...game.seats.keys()], (seat) =>
    html("li", { class: "seat", "data-seat": seat }),
  );
  nodes.forEach((node, seat) => {
    const [person, score] = [table.players[seat], game.seats[seat]];
    const [doing, caption, down] = [activity(person, seat, game), roles(person), table.settings.count_down];
    node.classList.toggle("own", seat === you?.seat);
    node.classList.toggle("due", game.waiting_for.includes(seat));
    node.style.setProperty("--share", String(score.share ?? 0));
    redraw(node, [person, score, doing, caption, down, table.felt], () => [
      avatar(person, seat),
      seatName(seat),
      html("span", { class: "caption", "aria-hidden": "true" }, caption),
      spoken(caption),
      scores(score, down),
      felt.holding?.(score),
      html(
        "span",
        { class: `state ${doing?.word ?? ""}` },
        doing && icon(doing.icon),
        doing && spoken(word(doing.word)),
      ),
      score.share !== null && html("span", { class: "meter" }),
    ]);
  });
}

/** @param {Person} person @param {number} seat @param {Game} game */
function activity(person, seat, game) {
  if (person.stand_in) return { icon: "bot", word: "standIn" };
  if (!person.here && !state.table?.slow) return { icon: "away", word: "away" };
  if (state.animating) return null;
  if (game.waiting_for.includes(seat)) return { icon: "more", word: "choosing" };
  return felt.isReady?.(seat) ? { icon: "check", word: "ready" } : null;
}

/**
 * The total, and where it differs from this deal's score, what it was before. Side by side, the two would be added up.
 * @param {Seat} score @param {boolean} down
 */
function scores({ total, deal }, down) {
  const [before, change] = [down ? total + deal : total - deal, signed(deal, down)];
  const [told, good] = [`${word("thisDeal")}: ${change}`, deal > 0 === state.table?.game?.most_wins];
  const worked = html(
    "span",
    { class: "deal", title: told, "aria-hidden": "true" },
    figure(before),
    html("b", { class: good ? "good" : "bad" }, change),
  );
  return html(
    "span",
    { class: "score" },
    spoken(word("total")),
    html("span", { class: "total", title: word("total") }, figure(total)),
    ...(felt.runningScores && deal && before ? [spoken(told), worked] : []),
  );
}

/** A figure with its picture, for a seat's holding. @param {string} picture @param {string} label @param {number} value */
export function counted(picture, label, value) {
  return html("span", { title: label }, icon(picture), spoken(label), String(value));
}
