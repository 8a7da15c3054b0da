// The turn that you are laying out: what taps on cards and rows do, and the buttons that undo and confirm it.

import { currentAdvice } from "../../coach.js";
import { setText } from "../../dom.js";
import { cardAt } from "../../hand.js";
import * as layout from "../../layout.js";
import { state, underWay } from "../../state.js";
import { onTap, turnButtons } from "../../taps.js";
import { word } from "../../words.js";

/** @import { Card, LaidMove } from "../../protocol.js" */
/** @import { Game, Happening, Play } from "./protocol.js" */

export const shownGame = () => /** @type {Game} */ (layout.shownGame());
export const shownPlay = () => /** @type {Play | null | undefined} */ (layout.shownPlay());
export const laidEvents = () => /** @type {Happening[]} */ (layout.laidEvents());
export const isSpecial = (/** @type {Card | null | undefined} */ card) => typeof card === "string";
export const isLaid = (/** @type {Card} */ card) =>
  laidEvents().some((event) => event.kind === "play" && event.card === card);
export const isOwnTurn = () => layout.canLay() && Boolean(state.you?.play?.prompt);
export const bestHint = () => (isOwnTurn() ? currentAdvice()?.hints[0] : undefined);
export const previewOf = (/** @type {Card | null} */ card) => shownPlay()?.previews[card ?? ""];

/** @type {Map<Card, number>} The place for which each of your specials was last meant, so that it glides there. */
export const aimed = new Map();

export const { undoButton, confirmButton } = turnButtons(undo, () => layout.confirm(finished));

onTap("hornochsen", "#hand button", (button) => {
  const card = /** @type {Card} */ (cardAt(button));
  layout.lay((moves) => {
    const [index, selected] = [moves.findIndex(({ value }) => value === card), state.selected];
    state.selected = null;
    // A later special may lie on this number, or on a row that it has changed.
    if (index >= 0)
      return moves.filter((move, at) => at < index || (at > index && !(move.on && !isSpecial(card))));
    if (layout.isComplete()) return word("noRoom");
    if (isOwnTurn() && !isSpecial(card)) return [...moves, { kind: "play", value: card }];
    if (card !== selected) state.selected = card;
  });
});

onTap("hornochsen", "#rows button", (button) => {
  const place = Number(button.dataset.row);
  layout.lay((moves) => {
    const [on, last] = [shownGame().rows[place].cards.at(-1), moves.at(-1)];
    // A special that was laid last can still move to another row.
    const moving = state.selected === null && last?.on && last.on !== on;
    const card = moving ? last.value : state.selected;
    if (!isSpecial(card) || !on) return shownGame().rows[place].label;
    aimed.set(card, place);
    const face = document.querySelector(`#hand [data-card="${card}"] [data-glide]`);
    face?.setAttribute("data-glide", glideName(card, place));
    if (previewOf(card)?.places.includes(place)) state.selected = null;
    return [...(moving ? moves.slice(0, -1) : moves), { kind: "play", value: card, on }];
  });
});

/** Everyone has the same specials, so these go by their row. @param {Card} card @param {number} [place] */
export function glideName(card, place) {
  return isSpecial(card) ? `card ${card} ${place}` : `card ${card}`;
}

function undo() {
  if (state.selected === null) return layout.undo();
  layout.lay(() => {
    state.selected = null;
    return undefined;
  });
}

/** The moves of a whole turn, or none. @param {LaidMove[]} moves */
function finished(moves) {
  if (!isOwnTurn() || state.selected !== null) return [];
  return shownPlay()?.may_end ? [...moves, { kind: "done" }] : moves;
}

export function paintButtons() {
  const moves = layout.laidMoves();
  undoButton.ariaDisabled = String(!layout.canUndo() && !(isOwnTurn() && state.selected !== null));
  confirmButton.ariaDisabled = String(!finished(moves).length);
  confirmButton.classList.toggle("advised", bestHint()?.kind === "done");
  if (moves.length > 1) setText(confirmButton, word("playCards", { count: moves.length }));
  else if (moves.length) setText(confirmButton, word("playCard", { card: moves[0].value ?? "" }));
  else setText(confirmButton, word(shownPlay()?.may_end ? "endTurn" : "play"));
}

export function prompt() {
  if (underWay()) return word("sendingTurn");
  if (!isOwnTurn()) return null;
  if (state.selected !== null && previewOf(state.selected)?.places.length)
    return word("chooseRow", { card: state.selected });
  return layout.isComplete() ? word("turnComplete") : (shownPlay()?.prompt ?? null);
}

/** What the selected card would do, or else the card laid last. */
export function preview() {
  if (state.animating) return null;
  if (layout.objection()) return layout.objection();
  if (state.selected !== null) return previewOf(state.selected)?.text ?? null;
  const own = laidEvents().flatMap((event) =>
    "preview" in event && event.seat === state.you?.seat ? [event] : [],
  );
  const last = own.slice(own.findLastIndex(({ kind }) => kind !== "unplayed"));
  return last.map((event) => event.preview).join(" ") || null;
}
