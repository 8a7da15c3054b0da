// Bidding, and choosing a row. One tap selects, and a second tap or the button makes the move.

import { onClick } from "../../dom.js";
import { cardAt } from "../../hand.js";
import { move } from "../../requests.js";
import { sound } from "../../sounds.js";
import { paint, state, underWay } from "../../state.js";
import { announce } from "../../toast.js";
import { word } from "../../words.js";
import { sentPlay, shownGame, ZERO } from "./shown.js";

/** @import { Card } from "../../protocol.js" */

/** A row goes by its first card. @param {Card | null | undefined} value */
export function choiceOf(value) {
  if (state.animating || state.table?.paused) return undefined;
  return sentPlay()?.moves.find((choice) => choice.value === value);
}

/** Your secret bid, even while it is on its way. */
export function ownBid() {
  return shownGame().decision === "bid" ? (underWay()?.value ?? sentPlay()?.pick ?? null) : null;
}

onClick('[data-felt="bullenparty"] #hand button', (button) => {
  if (shownGame().decision === "bid") tapped(cardAt(button));
});

onClick('[data-felt="bullenparty"] #party-rows button', (button) => {
  tapped(shownGame().rows[Number(button.dataset.place)].cards[0]);
});

/** @param {Card | null} value */
function tapped(value) {
  if (!choiceOf(value)) return;
  if (value === state.selected) return confirm();
  state.selected = value === ownBid() ? null : value;
  sound("select");
  paint();
  announce(prompt() ?? "");
}

export function confirm() {
  const choice = choiceOf(state.selected);
  if (!choice) return;
  sound("place");
  move({ kind: choice.kind, value: choice.value ?? ZERO });
}

export function button() {
  const choice = choiceOf(state.selected);
  const kind = sentPlay()?.moves[0]?.kind ?? "bid";
  return { ready: Boolean(choice), words: choice?.label ?? word(`${kind}Button`) };
}

export function prompt() {
  const [choice, bid] = [choiceOf(state.selected), ownBid()];
  if (choice) return choice.preview;
  if (underWay()) return word("sendingChoice");
  if (bid === null) return null;
  return bid === ZERO ? word("zeroBid") : word("bidMade", { card: bid });
}
