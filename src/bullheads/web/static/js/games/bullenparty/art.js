// Zeros, bull cards and stacks. Their symbols are in templates/games/bullenparty/art.html.

import { head, html, icon, spoken, svg } from "../../dom.js";
import { card, stillCard } from "../../pieces.js";
import { word } from "../../words.js";

/** @import { Stack } from "./protocol.js" */

const MOST_EDGES = 3;

/** @param {Record<string, string | number>} marks @param {string} figure @param {string} label */
function partyCard(marks, figure, label) {
  const face = svg(
    "svg",
    { viewBox: "0 0 100 140", "aria-hidden": "true" },
    svg("rect", { class: "card-face", x: 4, y: 4, width: 92, height: 132, rx: 8 }),
    svg("use", { href: "#party-confetti", width: 100, height: 140 }),
    svg("use", { href: "#party-bull", x: 22, y: 66, width: 56, height: 68 }),
    svg("text", { class: "card-name", x: 50, y: 54 }, figure),
  );
  return html("bull-card", { ...marks, label }, face, spoken(label));
}

/** @param {string} letter */
export function zero(letter) {
  return partyCard({ number: 0, colour: "blue" }, `0${letter}`, word("zero", { letter }));
}

/** @param {number} worth */
export function bullCard(worth) {
  return partyCard({ class: "golden" }, `+${worth}`, word("bullCard", { worth }));
}

/** @param {Stack} stack */
export function stackLabel({ cards, bulls, richest }) {
  return word(richest ? "richestStack" : "stack", { top: cards.at(-1) ?? "", bulls });
}

/**
 * A stack as thick as it is, with its bulls. Where room is short, the style sheet shows just its top number.
 * @param {Stack} stack
 * @param {number} [laid] How many of its cards are only laid out. They lie fanned.
 */
export function heap({ cards, bulls, richest }, laid = 0) {
  const shown = cards.slice(-laid - 1);
  const edges = Array.from({ length: Math.min(cards.length - shown.length, MOST_EDGES) }, () => html("i"));
  const faces = shown.map((number, index) => {
    const face = card(number);
    face.classList.toggle("laid", index >= shown.length - laid);
    face.style.setProperty("--along", String(shown.length > 1 ? index / (shown.length - 1) - 0.5 : 0));
    return face;
  });
  return html(
    "span",
    { class: richest ? "heap richest" : "heap", "aria-hidden": "true" },
    ...edges,
    ...faces,
    html("span", { class: "top" }, String(cards.at(-1))),
    richest && icon("crown"),
    html("b", { class: "bulls" }, head(), String(bulls)),
  );
}

/** @param {readonly import("../../protocol.js").Card[]} cards */
export function spread(cards) {
  return html("div", { class: "spread" }, ...cards.map(stillCard));
}
