// Fitting the players' names into the room that there is: beside a face, or in a sentence.

import { byId, html, redraw, setText, spoken } from "./dom.js";
import { letters, shortForms } from "./short-names.js";
import { paint, state } from "./state.js";

const LENGTHS_IN_SENTENCES = [14, 10, 7, 5];
const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
/** @type {WeakMap<Element, { key: string, forms: string[] }>} By list. */
const fitted = new WeakMap();
/** @type {WeakMap<Element, string>} */
const sentences = new WeakMap();

addEventListener("resize", paint);

const allNames = () => state.table?.players.map(({ name }) => name) ?? [];

/** A name that `fitNames` shortens as needed. Its width must not depend on its text. @param {number} seat */
export function seatName(seat) {
  const name = allNames()[seat];
  return html("span", { class: "name", dir: "auto", title: name, "data-name-of": seat }, name);
}

export function fitNames() {
  const names = allNames();
  for (const list of byId("game").querySelectorAll("ol, ul")) {
    const all = /** @type {NodeListOf<HTMLElement>} */ (list.querySelectorAll("[data-name-of]"));
    const nodes = [...all].filter((node) => node.clientWidth);
    if (!nodes.length) continue;
    const forms = formsFor(list, nodes, names);
    for (const node of nodes) {
      const [name, form] = [names, forms].map((each) => each[Number(node.dataset.nameOf)]);
      redraw(node, [name, form], () =>
        form === name ? [name] : [spoken(name), html("span", { "aria-hidden": "true" }, form)],
      );
    }
  }
}

/** @param {Element} list @param {HTMLElement[]} nodes @param {string[]} names */
function formsFor(list, nodes, names) {
  const room = Math.min(...nodes.map((node) => node.clientWidth)) - 1;
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(nodes[0]);
  const font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const [key, known] = [JSON.stringify([names, room, font]), fitted.get(list)];
  if (known?.key === key) return known.forms;
  pen.font = font;
  const forms = shortForms(names, (form) => pen.measureText(form).width <= room);
  fitted.set(list, { key, forms });
  return forms;
}

/**
 * Set a sentence, with shorter names in it for as long as it overflows its box.
 * @param {HTMLElement} node
 * @param {string} sentence
 * @param {HTMLElement} box
 * @param {string} [nameless] What to say if even the shortest are too long.
 */
export function setSentence(node, sentence, box, nameless) {
  const key = () => JSON.stringify([sentence, box.clientWidth, box.textContent]);
  if (sentences.get(node) === key()) return;
  const names = allNames();
  const overflows = () => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth;
  setText(node, sentence);
  if (names.some((name) => sentence.includes(name))) {
    for (const most of LENGTHS_IN_SENTENCES) if (overflows()) setText(node, shortened(sentence, names, most));
    if (nameless && overflows()) setText(node, nameless);
  }
  sentences.set(node, key());
}

/** @param {string} sentence @param {string[]} names @param {number} most Letters in a name. */
function shortened(sentence, names, most) {
  const forms = shortForms(names, (form) => letters(form).length <= most);
  const longestFirst = [...names].sort((one, other) => other.length - one.length);
  const any = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  // A form's full stop can be the sentence's too.
  return sentence.replace(new RegExp(any, "g"), (name) => forms[names.indexOf(name)]).replace(/\.\.$/, ".");
}
