// The row games: 6 nimmt! and its editions.

import { currentAdvice } from "../../coach.js";
import { html } from "../../dom.js";
import { paintHand, placeInHand } from "../../hand.js";
import { state } from "../../state.js";
import { paintStory } from "../../story.js";
import { word } from "../../words.js";
import { lane, paintBoard, rows } from "./board.js";
import { paintDraft, pool } from "./draft.js";
import { holding, holdings, legend } from "./holdings.js";
import { lastTurn } from "./last-turn.js";
import { lateness, paintPlayButton, playButton, prompt } from "./moves.js";
import { markCard } from "./picking.js";
import { laneOf, scenes } from "./scenes.js";
import { choices, isFirstTurn, ownPlay, shownGame, turn } from "./state.js";

/** @type {import("../../felt-interface.js").Felt} */
export default {
  board: [lane, rows, pool],
  controls: [playButton],
  runningScores: true,
  holding,
  holdings,
  lastTurn,
  untold: ["draft", "marker"],
  prompt,
  lateness,
  scenes,
  isReady: () => shownGame().decision === "play",
  isUrgent: () => shownGame().decision !== "play",
  opensRound: ({ events }) => events[0]?.kind === "reveal",
  // A question for every pick of a full table's draft would use up the allowance.
  question: () => (shownGame().draft && !ownPlay()?.choices.length ? null : String(ownPlay()?.choices)),
  // A draft has hints for its best cards only.
  isAnswer: ({ hints }) => shownGame().draft !== null || hints.length === ownPlay()?.choices.length,

  paint() {
    paintStory(ruleInShort() ?? legend());
    paintBoard();
    paintDraft();
    paintHand(markCard);
    paintPlayButton();
    const best = String(currentAdvice()?.hints[0]?.move);
    for (const button of [...rows.querySelectorAll("button"), ...pool.querySelectorAll("button")]) {
      const { take, keep, draft } = button.dataset;
      button.classList.toggle("advised", (take ?? keep ?? draft) === best);
    }
  },

  task() {
    const name = shownGame().decision;
    if (!name || !choices(name).length) return null;
    if (name === "play") return { name, target: placeInHand() };
    // The list and not its first button, so that a key still held down takes nothing.
    if (name !== "draft") return { name, target: rows };
    return { name, target: pool.contains(document.activeElement) ? null : pool };
  },

  arrived(old) {
    const game = shownGame();
    const movedOn = old?.turn !== game.turn || old.decision !== game.decision;
    if (movedOn && !game.draft?.pool.some((card) => card === state.selected)) state.selected = null;
    // The last pick's sentence gives way to the note that the draft is over.
    if (old?.decision === "draft" && !game.draft) state.story = "";
    turn.lane = laneOf(game);
  },
};

/** For a game's first turn, unless an option has a note of its own. */
function ruleInShort() {
  return isFirstTurn() && !shownGame().note ? [html("span", {}, word("ruleInShort"))] : null;
}
