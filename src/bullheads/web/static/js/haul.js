// The count that goes up over the felt when someone takes cards or scores. The more it is, the more fuss.

import { byId, head, html } from "./dom.js";
import { flourish } from "./glide.js";
import { faceAt } from "./pieces.js";

/** @import { Haul } from "./protocol.js" */

const MOST_SPARKS = 18;
let timer = 0;

/** Whether sparks fly, and for bad news the table shakes. @param {Haul} haul */
export const isBig = ({ weight }) => weight >= 0.45;

/** @param {Haul} haul @param {number} seat @param {Element} place Where it happened. @param {number} ms */
export function showHaul(haul, seat, place, ms) {
  const { text, weight, good } = haul;
  const felt = byId("felt");
  const words = text.split(/(−?\d+)/).map((piece, index) => (index % 2 ? html("b", {}, piece) : piece));
  const count = html("p", {}, faceAt(seat), html("span", {}, ...words));
  const sparks = Array.from({ length: isBig(haul) ? Math.round(weight * MOST_SPARKS) : 0 }, head);
  const marks = { class: good ? "haul good" : "haul", "aria-hidden": "true" };
  const node = html("div", marks, ...sparks, count);
  const [frame, box] = [felt.getBoundingClientRect(), place.getBoundingClientRect()];
  node.style.cssText = `--weight: ${weight}; --at: ${box.top + box.height / 2 - frame.top}px`;
  clearHaul();
  felt.append(node);
  timer = setTimeout(clearHaul, ms);

  flourish(count, [{ scale: 0.3, opacity: 0 }, { scale: 1 + weight * 0.25, opacity: 1 }, {}], ms * 0.3);
  sparks.forEach((spark, index) => {
    const [angle, reach] = [(index / sparks.length) * 2 * Math.PI, frame.width * (index % 2 ? 0.5 : 0.36)];
    const translate = `${Math.cos(angle) * reach}px ${Math.sin(angle) * reach * 0.8}px`;
    const end = { translate, rotate: `${Math.cos(angle) * 50}deg`, opacity: 0 };
    flourish(spark, [{ opacity: 1, scale: 0.4 }, { opacity: 1, offset: 0.8 }, end], ms * 0.9);
  });
  if (isBig(haul) && !good) {
    const jolts = [0, -1, 0.8, -0.6, 0.4, -0.2, 0].map((way) => ({ translate: `${way * weight * 6}px` }));
    flourish(felt, jolts, ms * 0.45);
  }
}

export function clearHaul() {
  clearTimeout(timer);
  document.querySelector(".haul")?.remove();
}
