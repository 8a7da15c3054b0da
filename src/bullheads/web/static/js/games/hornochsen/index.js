// Hornochsen!

import { head, html, oneTabStop, redraw, spoken } from "../../dom.js";
import { markLaid, marksOf, paintHand, placeInHand } from "../../hand.js";
import { turnsTold } from "../../last-turn.js";
import { isComplete } from "../../layout.js";
import { counted } from "../../seats.js";
import { state } from "../../state.js";
import { paintStory } from "../../story.js";
import { figure, word } from "../../words.js";
import { chip, fifthPlace, paintBoard, rows, stillRow, worth } from "./board.js";
import { scenes, settled } from "./scenes.js";
import * as turn from "./turn.js";

/** @import { Card } from "../../protocol.js" */
/** @import { LastTurn, Seat } from "./protocol.js" */

const previewLine = html("p", { id: "preview" });

/** @type {import("../../felt-interface.js").Felt} */
export default {
  board: [rows, previewLine],
  controls: [turn.undoButton, turn.confirmButton],
  // In a first deal, the total says it all.
  get runningScores() {
    return state.table?.game?.deal !== 1;
  },
  holding,
  lastTurn,
  prompt: turn.prompt,
  preview: turn.preview,
  scenes,
  settled,
  opensRound: ({ events, table }) =>
    events.length > 0 && table.game?.waiting_for[0] === (state.you?.seat ?? 0),
  question: () => (state.you?.play?.prompt && !isComplete() ? "" : null),

  paint() {
    const preview = turn.preview();
    redraw(previewLine, preview, () => [preview]);
    paintStory([fifthPlace(), html("span", {}, word("fifthTakes"))]);
    paintBoard();
    oneTabStop(paintHand(markCard));
    turn.paintButtons();
  },

  task() {
    if (!turn.isOwnTurn()) return null;
    if (state.selected === null) return { name: "turn", target: placeInHand() };
    const row = rows.querySelector(".inviting.advised") ?? rows.querySelector(".inviting");
    return { name: "row", target: /** @type {HTMLElement | null} */ (row) };
  },

  arrived() {
    // In your own turn, only a special stays selected: it waits for its row.
    const looking = !state.you?.play?.prompt || turn.isSpecial(state.selected);
    if (!looking || !turn.previewOf(state.selected)) state.selected = null;
  },
};

/** @param {HTMLElement} button @param {Card} card */
function markCard(button, card) {
  const [laid, preview, hint] = [turn.isLaid(card), turn.previewOf(card), turn.bestHint()];
  markLaid(button, laid, turn.glideName(card, turn.aimed.get(card)));
  const advised = hint?.kind === "play" && hint.move === card;
  button.ariaPressed = String(laid || card === state.selected);
  button.setAttribute(
    "aria-description",
    [...(advised ? marksOf(hint) : []), preview?.text ?? ""].join(". "),
  );
  button.classList.toggle("idle", !laid && (isComplete() || preview?.places.length === 0));
  button.classList.toggle("advised", advised);
  const change = state.animating || isComplete() ? null : (preview?.change ?? null);
  const badge = /** @type {HTMLElement} */ (button.querySelector(".badge"));
  redraw(badge, change, () => (change === null ? [] : [head(), worth(change)]));
}

/** @param {Seat} seat */
function holding({ holding: { hand, specials, points, factor } }) {
  const left = specials.length > 0 && spoken(word("specialsLeft"));
  return html(
    "span",
    { class: "holding" },
    factor > 1 && html("span", { class: "doubled" }, `${figure(points)}×${factor}`),
    counted("hand", word("handSize"), hand),
    html("span", { class: "specials", title: word("specialsLeft") }, left, ...specials.map(chip)),
  );
}

/** @param {LastTurn | null} last */
function lastTurn(last) {
  if (!last) return [];
  const touched = last.rows.filter((_, place) =>
    last.events.some((event) => "place" in event && event.place === place),
  );
  return [
    html("h3", {}, word("rowsBefore")),
    html("div", { class: "rows-before" }, ...touched.map(stillRow)),
    ...turnsTold(last),
  ];
}
