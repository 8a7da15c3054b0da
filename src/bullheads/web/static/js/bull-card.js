// <bull-card number="55" bulls="7" colour="yellow" label="55, 7 bulls">. Without a number it lies face down.
// A joker's number is such as "0.3". Inside data-theme="signed", a number card also shows its bulls as "+2" or "−7".
// Inside data-theme="tiles", it is a square tile.

import { spoken, svg } from "./dom.js";

/** @type {Record<string, string>} */
const SIGNS = { ".": "#point", "+": "#plus", "-": "#minus", x: "#times" };

/** @param {string} digits */
function numerals(digits, { across = 50, down = 57, widest = 84, largest = 1.62 } = {}) {
  if (/[^\d.+x-]/.test(digits)) return svg("text", { class: "card-name", x: 50, y: 72 }, digits);
  const advance = (/** @type {string} */ digit) => ({ 1: 17, ".": 10 })[digit] ?? 23;
  const width = [...digits].reduce((sum, digit) => sum + advance(digit), 0);
  const scale = Math.min(largest, widest / width);
  let x = -width / 2;
  const drawn = [...digits].map((digit) => {
    const left = x + (advance(digit) - 20) / 2 + (digit === "1" ? 0.5 : 0);
    x += advance(digit);
    return svg("use", { href: SIGNS[digit] ?? `#d${digit}`, x: left, y: -16 });
  });
  const transform = `translate(${across} ${down}) scale(${scale} ${Math.min(1.5, scale * 1.08)})`;
  return svg("g", { class: "card-numerals", transform }, ...drawn);
}

/** The bull, beside the card's points with their sign. @param {number} points */
function signedFoot(points) {
  const figure = numerals(`${points > 0 ? "+" : ""}${points}`, { across: 70, down: 114, largest: 0.85 });
  return svg(
    "g",
    { class: "card-worth" },
    svg("path", { d: "M4 92h92v36a8 8 0 0 1-8 8H12a8 8 0 0 1-8-8z" }),
    svg("use", { href: "#bull", x: 7, y: 94, width: 40, height: 40 }),
    figure,
  );
}

/** @param {number} count */
function heads(count) {
  const size = Math.min(16, 84 / count);
  const each = Array.from({ length: count }, (_, index) =>
    svg("use", {
      href: "#head",
      x: 50 + (index - count / 2) * size,
      y: 17 - size / 2,
      width: size,
      height: size,
    }),
  );
  return svg("g", { class: "card-heads" }, ...each);
}

/** A square with a pair of horns. @param {string | null} number */
function tile(number) {
  const horns = [1, -1].map((side) =>
    svg("use", {
      class: "art-horn",
      href: "#horn",
      transform: `translate(50 5) scale(${0.62 * side} 0.56) translate(-38)`,
    }),
  );
  const art = number
    ? [...horns, numerals(number, { down: 58, widest: 78 })]
    : [svg("use", { href: "#bull", x: 16, y: 16, width: 68, height: 68 })];
  const face = svg("rect", { class: "card-face", x: 3, y: 3, width: 94, height: 94, rx: 15 });
  return svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, face, ...art);
}

class BullCard extends HTMLElement {
  connectedCallback() {
    if (this.firstChild) return;
    const number = this.getAttribute("number");
    const face = svg("rect", { class: "card-face", x: 4, y: 4, width: 92, height: 132, rx: 8 });
    const bulls = Number(this.getAttribute("bulls"));
    const theme = this.closest("[data-theme]")?.getAttribute("data-theme");
    const signed = theme === "signed" && /^\d+$/.test(number ?? "");
    const picture = { href: number?.includes(".") ? "#joker" : "#bull", x: 24, y: 84, width: 52, height: 52 };
    const art = number
      ? [heads(Math.abs(bulls)), numerals(number), signed ? signedFoot(bulls) : svg("use", picture)]
      : [
          svg("rect", { class: "card-trim", x: 11, y: 11, width: 78, height: 118, rx: 4 }),
          svg("use", { href: "#bull", x: 18, y: 38, width: 64, height: 64 }),
        ];
    const frame = { viewBox: "0 0 100 140", "aria-hidden": "true" };
    this.append(theme === "tiles" ? tile(number) : svg("svg", frame, face, ...art));
    const label = this.getAttribute("label");
    if (label) this.append(spoken(label));
  }
}

customElements.define("bull-card", BullCard);
