// Sending picks and choices, and the words for one that is on its way or came too late.

import { html, setText } from "../../dom.js";
import { latest, move } from "../../requests.js";
import { isStoodIn, state } from "../../state.js";
import { word } from "../../words.js";
import { choices, considered, isFirstTurn, ownPlay, pick, sending, shownGame } from "./state.js";

/** @import { Card, MakeMove } from "../../protocol.js" */
/** @import { Play } from "./protocol.js" */

export const playButton = html("button", { type: "button", id: "play", class: "primary" });
/** @type {Card | null} The pick that the unconfirmed move would replace. */
let replacing = null;

/** @param {string} kind @param {Card} value */
export function choose(kind, value) {
  if (kind !== "play" && sending(kind) !== undefined) return; // a double tap
  replacing = kind === "play" ? (ownPlay()?.pick ?? null) : null;
  move({ kind, value });
}

export function paintPlayButton() {
  const [{ draft }, card] = [shownGame(), state.selected];
  const [kind, commit] = draft ? ["draft", "confirm"] : ["play", "playCard"];
  const choosing = choices("row").length + choices("keep").length > 0 && Boolean(ownPlay()?.prompt);
  playButton.hidden = draft ? card === null : choosing;
  setText(playButton, card === null ? word("play") : word(commit, { card }));
  playButton.ariaDisabled = String(card === null || !choices(kind).length);
}

export function prompt() {
  if (["row", "keep", "draft"].some((kind) => sending(kind) !== undefined)) return word("sendingChoice");
  if (shownGame().draft && state.selected !== null)
    return word(choices("draft").length ? "draftAgain" : "draftMarked", { card: state.selected });
  const [card, picked] = [considered(), pick()];
  const preview = card === null || card === picked ? null : ownPlay()?.previews[card];
  if (preview) return preview.text;
  const [sent, standing] = [sending("play"), ownPlay()?.pick ?? null];
  if (sent !== undefined && sent !== standing) {
    return word(standing === null ? "sending" : "sendingChange", { card: sent, picked: standing ?? "" });
  }
  if (picked === null && isFirstTurn() && !isStoodIn()) return word("firstPrompt");
  return picked === null || isStoodIn() ? null : word("picked", { card: picked });
}

/** @param {MakeMove} move @param {boolean} agreed */
export function lateness({ kind, value: card = "", game, deal }, agreed) {
  if (kind !== "play") return null;
  const play = /** @type {Play | null | undefined} */ (latest.play);
  // A move that another device has overtaken is taken for a resend, and agreed to without effect.
  const sameDeal = latest.game?.number === game && latest.game.deal === deal;
  if (agreed && !(sameDeal && play?.hand.includes(card) && play.pick !== card)) return null;
  const played = play?.hand.every((held) => held !== replacing) ? replacing : null;
  return played === null || played === card
    ? word("lateCard", { card })
    : word("lateChange", { card, played });
}
