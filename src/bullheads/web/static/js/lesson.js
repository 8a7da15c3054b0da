// The guided deal: one remark at a time, with a ring around each thing that it names.

import { byId, onClick, setText } from "./dom.js";
import { paint, state } from "./state.js";

/** @import { Lesson, Remark } from "./protocol.js" */

const NOTHING = { cards: [], rows: [], seats: [] };
let [step, read] = [0, 0]; // the latter counts this step's remarks
let objection = "";

onClick("#lesson-next", () => {
  read += 1;
  paint();
});

/** The server's reason for not taking a move. @param {string} text */
export function turnedBack(text) {
  objection = text;
  paint();
}

export function paintLesson() {
  const lesson = state.table?.lesson;
  if (!lesson) return;
  if (lesson.step !== step) [step, read, objection] = [lesson.step, 0, ""];
  const last = lesson.remarks.length - 1;
  // Whoever reaches for a card is done with reading.
  if (lesson.answer !== null && (state.selected !== null || objection)) read = last;
  const [panel, watching, remark] = [byId("lesson"), state.animating, lesson.remarks[Math.min(read, last)]];
  const reading = !watching && read < last;
  const over = !reading && lesson.answer === null;
  setText(
    byId("lesson-text"),
    watching ? state.story || (panel.dataset.watch ?? "") : objection || remark.text,
  );
  Object.assign(byId("lesson-progress"), { max: lesson.steps, value: lesson.step });
  panel.classList.toggle("objecting", !watching && objection !== "");
  byId("lesson-next").hidden = !reading;
  byId("lesson-onward").hidden = !over;
  byId("game").classList.toggle("reading", reading || over);
  byId("hand").inert = lesson.answer === null;
  point(watching ? NOTHING : objection ? withAnswer(remark, lesson) : remark);
}

/** @param {Remark} remark @param {Lesson} lesson */
function withAnswer(remark, { answer }) {
  const among = state.table?.game?.decision === "row" ? "rows" : "cards";
  return { ...remark, [among]: [...remark[among], answer] };
}

/** @param {Omit<Remark, "text">} named */
function point({ cards, rows, seats }) {
  for (const card of byId("game").querySelectorAll("bull-card[number]:not(.preview *)")) {
    card.classList.toggle("pointed", cards.includes(Number(card.getAttribute("number"))));
  }
  pointAtChildren("#rows", rows);
  pointAtChildren("#seats", seats);
}

/** @param {string} list @param {number[]} indexes */
function pointAtChildren(list, indexes) {
  document.querySelectorAll(`${list} > li`).forEach((node, index) => {
    node.classList.toggle("pointed", indexes.includes(index));
  });
}
