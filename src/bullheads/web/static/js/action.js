// The line under the hand that says what to do, and the nudge when the table waits for you.

import { deadlineInWords } from "./clock.js";
import { byId, onClick, setText } from "./dom.js";
import { felt } from "./felt.js";
import { setSentence } from "./names.js";
import { ask } from "./requests.js";
import { sound } from "./sounds.js";
import { isStoodIn, paint, state, tv } from "./state.js";
import { announce } from "./toast.js";
import { word } from "./words.js";

const NUDGE_MS = 12_000;
const title = document.title;
let holdingUp = "";
let timer = 0;

onClick("#take-back", () => ask({ type: "stand_in", person: state.you?.id, on: false }));

export function paintAction() {
  const { table, you, animating } = state;
  const game = table?.game;
  const owing = !animating && !table?.paused && Boolean(you?.play?.prompt) && !isStoodIn();
  const alone = owing && !table?.slow && game?.waiting_for.length === 1;
  watchForDelay(alone ? `${game.number} ${game.deal} ${game.turn} ${game.decision}` : "");
  document.title = owing ? `${word("yourMove")} · ${title}` : title;
  if (!game) return;
  const choosing = owing && (felt.isUrgent?.() ?? true);
  setText(byId("prompt"), prompt());
  const [line, count] = [(owing && deadlineInWords()) || (choosing ? "" : status()), game.waiting_for.length];
  setSentence(byId("status"), line, byId("instruction"), word("othersChoosing", { count }));
  byId("action").classList.toggle("urgent", choosing || state.nudged);
  byId("action").classList.toggle("nudged", state.nudged);
}

function prompt() {
  const { you, animating } = state;
  if (!you) return tv ? "" : word("stranger");
  if (!you.play) return you.watching ?? "";
  if (animating) return "";
  return felt.prompt() ?? (isStoodIn() ? word("stoodIn") : (you.play.prompt ?? ""));
}

function status() {
  if (state.unseated) return word(state.unseated);
  if (state.table?.deserted && state.you) return "";
  if (state.animating) return tv ? "" : word("skip");
  if (state.nudged) return word("nudge");
  const { waiting_for: owing = [], status = "" } = state.table?.game ?? {};
  if (!owing.includes(state.you?.seat ?? -1)) return status;
  return owing.length > 1 ? word("othersChoosing", { count: owing.length - 1 }) : "";
}

/** @param {string} decision Names the decision with which you alone hold the table up, if any. */
function watchForDelay(decision) {
  if (decision === holdingUp) return;
  holdingUp = decision;
  state.nudged = false;
  clearTimeout(timer);
  if (decision) timer = setTimeout(nudge, NUDGE_MS);
}

function nudge() {
  // Bots do not mind waiting.
  if (!state.table?.players.some((person) => !person.bot && person.here && person.id !== state.you?.id))
    return;
  state.nudged = true;
  sound("nudge");
  announce(word("nudge"));
  paint();
}
