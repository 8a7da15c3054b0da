// This turn's cards and the rows, with the choice of a row or of a card to keep.

import { byId, head, html, keyed, onClick, redraw, spoken } from "../../dom.js";
import { CARD_SHAPE, pixelsPerRem } from "../../fitting.js";
import { seatName } from "../../names.js";
import { card, faceAt, stillCard } from "../../pieces.js";
import { dealKey, state } from "../../state.js";
import { word } from "../../words.js";
import { choose } from "./moves.js";
import { choices, considered, ownPlay, sending, shownGame, turn } from "./state.js";

/** @import { Card } from "../../protocol.js" */
/** @import { Game, Offer, Row } from "./protocol.js" */

const USUAL_ROWS = 4;
const MOST_IN_A_COLUMN = 4; // of the lane, where that lies beside the rows
const FIGURES_WIDTH = 3.1; // rem, which a row's figures need beside it or in its last place

export const lane = html("ol", { id: "lane" });
export const rows = html("ol", { id: "rows", tabindex: -1, "data-arrows": "" });

onClick("#rows [data-take]", (button) => choose("row", Number(button.dataset.take)));
onClick("#rows [data-keep]", (button) => choose("keep", Number(button.dataset.keep)));

new ResizeObserver(arrange).observe(rows);

export function paintBoard() {
  const game = shownGame();
  byId("game").classList.toggle("both-ends", game.both_ends);
  byId("game").classList.toggle("drafting", game.draft !== null);
  byId("game").classList.toggle("many-rows", game.rows.length > USUAL_ROWS);
  lane.ariaLabel = word(game.draft ? "laneOfDraft" : "laneOfTurn");
  rows.ariaLabel = word("rows");
  rows.hidden = game.draft !== null;
  paintLane(game);
  paintRows(game);
}

/** @param {Game} game */
function paintLane(game) {
  const draftingNow = game.draft && game.waiting_for[0];
  lane.style.setProperty("--seats", String(turn.lane.length));
  const columns = turn.lane.length > MOST_IN_A_COLUMN ? 2 : 1;
  byId("felt").style.setProperty("--lane-columns", String(columns));
  lane.style.setProperty("--down", String(Math.ceil(turn.lane.length / columns)));
  keyed(lane, [...turn.lane.keys()], () => html("li")).forEach((node, index) => {
    const place = turn.lane[index];
    const person = place && state.table?.players[place.seat];
    // Face-down cards say nothing that the list of players does not.
    node.setAttribute("aria-hidden", String(!place?.card));
    node.classList.toggle("due", Boolean(place && draftingNow === place.seat));
    redraw(node, [place, person?.name, person?.avatar, dealKey()], () => {
      if (!place) return [html("span", { class: "slot" }), html("span", { class: "tag" })];
      const lying = place.card ? card(place.card) : html("bull-card", { "data-glide": `back ${place.seat}` });
      const tag = { class: "tag", "data-seat": place.seat, "data-glide": `tag ${place.seat}` };
      return [
        html("span", { class: place.picked ? "slot" : "slot awaited" }, place.picked && lying),
        html("span", tag, faceAt(place.seat), seatName(place.seat)),
      ];
    });
  });
}

/** @param {Game} game */
function paintRows(game) {
  rows.style.setProperty("--lines", String(game.rows.length));
  rows.style.setProperty("--places", String(mostPlaces(game)));
  arrange();
  const aiming = considered();
  const aim = aiming === null ? null : ownPlay()?.previews[aiming];
  keyed(rows, [...game.rows.keys()], () => html("li", { class: "row" })).forEach((node, index) => {
    const row = game.rows[index];
    const preview = aiming !== null && aim?.row === index ? { card: aiming, first: aim.first } : null;
    const striking = turn.striking?.row === index ? turn.striking.card : null;
    const taken = game.taken?.row === index ? game.taken : null;
    const offer = choices("row").includes(index) ? ownPlay()?.offers[index] : null;
    const keepable = taken ? choices("keep") : [];
    const rule = game.marker?.row === index ? game.marker.rule : null;
    node.style.setProperty("--last", String(row.cards.length + row.free));
    node.classList.toggle("marked", rule !== null);
    node.classList.toggle("full", row.free === 0);
    node.classList.toggle("aimed", preview !== null);
    node.classList.toggle("struck", striking !== null);
    redraw(node, [row, preview, striking, taken, offer, keepable, rule, dealKey()], () => [
      info(row),
      rule && html("b", { class: "marker", "data-glide": "marker" }, rule),
      ...slots(row, preview, striking),
      taken && tray(taken, keepable),
      offer && rowButton(offer, index),
    ]);
  });
  const sent = sending("row") ?? sending("keep");
  for (const button of rows.querySelectorAll("button")) {
    button.classList.toggle("unsent", Number(button.dataset.take ?? button.dataset.keep) === sent);
  }
}

/** @param {Game} game */
function mostPlaces({ rows }) {
  return 1 + Math.max(0, ...rows.map((row) => row.cards.length + row.free));
}

/** Where width is short and height is not, each row's figures move into its last place. */
function arrange() {
  const [width, height] = [rows.clientWidth, rows.clientHeight];
  if (!width) return;
  const [game, rem] = [shownGame(), pixelsPerRem()];
  const [figures, places] = [FIGURES_WIDTH * rem, mostPlaces(game)];
  const pitch = Math.min(width / places, height / game.rows.length / CARD_SHAPE);
  rows.classList.toggle("snug", !game.both_ends && pitch > Math.max(figures, (width - figures) / places));
}

/** @param {Row} row */
function info(row) {
  return html(
    "span",
    { class: "info" },
    html("span", {}, word("row", { row: row.label })),
    html("span", { class: "bulls", "aria-hidden": "true" }, head(), String(row.bulls)),
    spoken(row.bulls_text),
    html("span", { class: "free" }, row.free_text),
  );
}

/** @param {Row} row @param {{ card: Card, first?: boolean } | null} preview @param {Card | null} striking */
function slots({ cards, free, end }, preview, striking) {
  const last = cards.length + free;
  // The row makes way for a card that would go before it.
  const [start, aimedAt] = preview?.first ? [1, 0] : [0, cards.length];
  return Array.from({ length: last + 1 }, (_, place) => {
    const slot = html("span", { class: place === last ? "slot last" : "slot" }, place === last && head());
    const lying = place === last ? striking : cards[place - start];
    if (lying) slot.append(card(lying));
    if (end && place > 0 && place === cards.length - 1) {
      slot.append(
        html("span", { class: "end", "aria-hidden": "true" }, end),
        spoken(word("rowEnd", { end })),
      );
    }
    if (preview && place === aimedAt) {
      slot.append(html("span", { class: "preview", "aria-hidden": "true" }, stillCard(preview.card)));
    }
    return slot;
  });
}

/** @param {Offer} offer @param {number} index */
function rowButton({ name, takes }, index) {
  const look = takes ? "take" : "take harmless";
  const attributes = { type: "button", class: look, "data-take": index, "aria-label": name };
  return html("button", attributes, html("span", {}, word(takes ? "take" : "add")));
}

/** @param {NonNullable<Game["taken"]>} taken @param {Card[]} keepable */
function tray({ seat, cards }, keepable) {
  const drawn = cards.map((number) => {
    const attributes = { type: "button", "data-keep": number, "aria-label": word("keep", { card: number }) };
    return keepable.includes(number) ? html("button", attributes, card(number)) : card(number);
  });
  return html("span", { class: "tray", "data-seat": seat }, ...drawn);
}
