// Picking, buying and keeping. One tile is picked as at the classic table, and the rest is chosen and confirmed.

import { onClick, setText } from "../../dom.js";
import { cardAt, onHover, placeInHand } from "../../hand.js";
import { canLay, canUndo, confirm, isComplete, laidMoves, lay, objection, undo } from "../../layout.js";
import { move } from "../../requests.js";
import { sound } from "../../sounds.js";
import { isStoodIn, paint, state, underWay } from "../../state.js";
import { onTap, turnButtons } from "../../taps.js";
import { announce } from "../../toast.js";
import { word } from "../../words.js";
import {
  chosenOffer,
  considered,
  game,
  isAdvised,
  isKeeping,
  laidPlay,
  laidTiles,
  owed,
  ownPlay,
  previewOf,
  sending,
  turn,
} from "./state.js";
import { buyButton } from "./tray.js";

/** @import { Card, LaidMove } from "../../protocol.js" */

export const { undoButton, confirmButton } = turnButtons(takeBack, commit);

// A second tap plays a single tile, so here no tap is passed over.
onClick('[data-felt="tanz"] #hand button', (button) => {
  const tile = cardAt(button);
  if (owed() !== 1 || underWay()?.kind === "buy") return;
  if (tile === state.selected) return commit();
  state.selected = previewOf(tile) && tile !== ownPlay()?.pick ? tile : null;
  chose(null);
});

onTap("tanz", "#hand button", (button) => {
  if (owed() < 2) return;
  turn.buying = null;
  lay(toggled("play", /** @type {Card} */ (cardAt(button))));
});

onTap("tanz", "[data-keep]", (button) => lay(toggled("keep", Number(button.dataset.keep))));

onTap("tanz", "#buy", () => {
  state.selected = null;
  if (laidMoves().length) lay(() => []);
  chose(turn.buying === null ? 0 : null);
});

onTap("tanz", "[data-buy]", (button) => chose(Number(button.dataset.buy)));

onHover((tile) => {
  if (tile === turn.hovered || !confirmButton.isConnected) return;
  turn.hovered = tile;
  paint();
});

/** A tile that is laid out is taken back, and one too many replaces the last. @param {string} kind @param {Card} value */
function toggled(kind, value) {
  return (/** @type {LaidMove[]} */ moves) => {
    const others = moves.filter((each) => each.value !== value);
    if (others.length < moves.length) return others;
    return [...(isComplete() ? moves.slice(0, -1) : moves), { kind, value }];
  };
}

/** @param {number | null} buying */
function chose(buying) {
  turn.buying = buying;
  sound("select");
  paint();
  if (buying !== null) announce(prompt() ?? "");
}

function takeBack() {
  if (turn.buying === null) return undo();
  chose(null);
  buyButton.focus();
}

function commit() {
  const [offer, tile] = [chosenOffer(), state.selected];
  if (confirmButton.ariaDisabled === "true" && owed() < 2 && !isKeeping()) return;
  // The button is of no more use, and the hand is where the next move is made.
  if (document.activeElement === confirmButton) placeInHand()?.focus({ preventScroll: true });
  turn.buying = null;
  if (!offer && tile === null) return confirm(finished);
  sound("place");
  move(offer ? { kind: "buy", value: offer.count } : { kind: "play", value: tile ?? 0 });
}

/** @param {LaidMove[]} moves */
function finished(moves) {
  if (isComplete()) return moves;
  return laidPlay()?.may_stop ? [...moves, { kind: "done" }] : [];
}

export function paintButtons() {
  const laying = owed() > 1 || isKeeping();
  const laidOut = laying && canLay() && (isComplete() || Boolean(laidPlay()?.may_stop));
  const ready = turn.buying === null ? laidOut || (owed() === 1 && state.selected !== null) : chosenOffer();
  undoButton.hidden = !laying && turn.buying === null;
  undoButton.ariaDisabled = String(!canUndo() && turn.buying === null);
  confirmButton.ariaDisabled = String(!ready);
  confirmButton.classList.toggle("advised", isAdvised("done"));
  setText(confirmButton, confirmation());
}

function confirmation() {
  const tiles = laidTiles();
  if (turn.buying !== null) return chosenOffer() ? word("payPoints", { count: turn.buying }) : word("buy");
  if (isKeeping()) {
    if (tiles.length) return word(tiles.length > 1 ? "keepBoth" : "keepOne");
    return word(ownPlay()?.may_stop ? "keepNoMore" : "keep");
  }
  if (isComplete()) return word("playBoth");
  return state.selected === null ? word("play") : word("playTile", { card: state.selected });
}

export function preview() {
  const texts = considered().map(({ text }) => text);
  return texts.join(" ") || null;
}

export function prompt() {
  const picks = ownPlay()?.picks.map(({ tile }) => tile) ?? [];
  if (underWay())
    return sending().length ? word("sending", { card: sending().join(", ") }) : word("sendingChoice");
  if (turn.buying !== null) return chosenOffer()?.text ?? word("howMany");
  if (objection()) return objection();
  if (laidMoves().length) return isComplete() ? word("confirm") : (laidPlay()?.prompt ?? null);
  const changeable = picks.length && !ownPlay()?.prompt && !game().open;
  return changeable && !isStoodIn() ? word("picked", { card: picks.join(", ") }) : null;
}
