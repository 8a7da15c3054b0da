// Tanz der Hornochsen.

import { byId, html, oneTabStop, setText, spoken } from "../../dom.js";
import { paintHand, placeInHand } from "../../hand.js";
import { isComplete, laidMoves } from "../../layout.js";
import { stillCard } from "../../pieces.js";
import { state, worded } from "../../state.js";
import { paintStory } from "../../story.js";
import { word } from "../../words.js";
import { lane, paintBoard, rows, signs, stillBoard } from "./board.js";
import { confirmButton, paintButtons, preview, prompt, undoButton } from "./moves.js";
import { scenes, settled } from "./scenes.js";
import {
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
import { paintTrack, track } from "./track.js";
import { buyButton, paintTray, tray } from "./tray.js";

/** @import { Card } from "../../protocol.js" */
/** @import { LastTurn, Seat } from "./protocol.js" */

const CROWD = 5; // players, whose picks can need two lines

const previewLine = html("p", { id: "preview" });

/** @type {import("../../felt-interface.js").Felt} */
export default {
  board: [lane, previewLine, signs, rows, track, buyButton, tray],
  controls: [undoButton, confirmButton],
  runningScores: true,
  holding,
  lastTurn,
  untold: ["pick"],
  prompt,
  preview,
  scenes,
  settled,
  isReady: () => game().decision === "play" && !game().open,
  isUrgent: () => game().decision === "keep" || game().open,
  opensRound: ({ events }) => events[0]?.kind === "reveal",

  question() {
    const play = ownPlay();
    if (!play || isComplete() || !(play.owed || play.may_keep)) return null;
    return [play.hand, play.owed, play.offers.length, play.may_keep].join(" ");
  },

  // A buy or a first pick leaves the turn as it is, but not the moves.
  isAnswer({ hints }) {
    const { previews = [], offers = [] } = laidPlay() ?? {};
    return isKeeping() || hints.length === previews.length + offers.length;
  },

  paint() {
    const { seats } = game();
    byId("game").classList.toggle("crowd", seats.length >= CROWD);
    setText(previewLine, preview() ?? "");
    previewLine.hidden = !preview();
    paintStory(null);
    paintBoard();
    paintTrack();
    paintTray();
    const buttons = paintHand(markTile);
    byId("hand").style.setProperty("--held", String(buttons.length || 1));
    oneTabStop(buttons);
    paintButtons();
  },

  task() {
    // The tray and not its first button, so that a key still held down chooses nothing.
    if (isKeeping()) return { name: "keep", target: tray };
    if (turn.buying !== null) return { name: "buy", target: tray };
    return owed()
      ? { name: "play", target: document.activeElement === buyButton ? null : placeInHand() }
      : null;
  },

  arrived(old) {
    const { offers = [], owed = 0 } = ownPlay() ?? {};
    const movedOn = old?.turn !== game().turn;
    if (movedOn || owed !== 1 || !previewOf(state.selected)) state.selected = null;
    if (movedOn || !offers.length) turn.buying = null;
    else if (turn.buying && turn.buying > offers.length) turn.buying = 0;
    if (movedOn) turn.hovered = null;
  },
};

/** @param {HTMLElement} button @param {Card} tile */
function markTile(button, tile) {
  const picked = ownPlay()?.picks.some((each) => each.tile === tile) ?? false;
  const chosen = laidMoves().length ? laidTiles() : state.selected === null ? sending() : [state.selected];
  const pickable = owed() > 0 && ownPlay()?.previews.some((each) => each.tile === tile);
  const advised = isAdvised("play", tile);
  const told = [advised && word("best"), previewOf(tile)?.text];
  button.setAttribute("aria-description", told.filter(Boolean).join(". "));
  button.ariaDisabled = String(!pickable);
  button.ariaPressed = String(chosen.length ? chosen.includes(tile) : picked);
  button.classList.toggle("picked", picked);
  button.classList.toggle("unsent", !picked && sending().includes(tile));
  button.classList.toggle("advised", advised);
}

/** @param {Seat} seat */
function holding({ hand }) {
  return html("span", { class: "holding", title: word("handSize") }, spoken(word("handSize")), String(hand));
}

/** @param {LastTurn | null} last */
function lastTurn(last) {
  if (!last) return [];
  const buyers = last.bought.flatMap((count, seat) =>
    count ? [`${state.table?.players[seat].name} (${count})`] : [],
  );
  const told = last.events.filter((event) => event.text && event.kind !== "reveal" && event.kind !== "pick");
  const lines = told.map((event) => {
    const scored = event.kind === "place" && event.points;
    const tile = event.kind === "place" && stillCard(event.card);
    return html("li", { class: scored ? "took" : "" }, tile, html("span", {}, worded(event)));
  });
  if (buyers.length) lines.unshift(html("li", {}, word("bought", { buyers: buyers.join(", ") })));
  return [
    html("h3", {}, word("rowsBefore")),
    stillBoard(last.board),
    html("h3", {}, word("whatHappened")),
    html("ol", {}, ...lines),
  ];
}
