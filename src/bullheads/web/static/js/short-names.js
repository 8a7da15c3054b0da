// Short forms of names, each of which can stand for only one of them.

const LONGEST_END = 4; // letters
/** @type {Intl.Segmenter | undefined} */
let segmenter;

/** Each with its accents, or a whole flag or emoji. @param {string} text */
export function letters(text) {
  if (/^[ -~]*$/.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter(); // only now, as it is slow to make
  return Array.from(segmenter.segment(text.replace(/^\p{Cf}+/u, "")), ({ segment }) => segment);
}

/** @typedef {{ all: string[], words: string[][] }} Spelling */
/** @typedef {(name: Spelling, size: number) => string} Way */

/** @param {string[]} some @param {number} [from] @param {number} [to] */
const part = (some, from, to) =>
  some
    .slice(from, to)
    .join("")
    .replace(/^[\s.-]+|[\s.-]+$/g, "");
/** @param {number} size */
const endSize = (size) => Math.min(Math.ceil(size / 2), LONGEST_END);

/** @type {Way} Such as "Christi." */
const start = ({ all }, size) => part(all, 0, size) + (size < all.length ? "." : "");

/** @type {Way} Such as "Chri.Mül", where there is a last word. */
function withLastWord(name, size) {
  if (name.words.length < 2) return withEnd(name, size);
  const last = name.words[name.words.length - 1].slice(0, endSize(size));
  return `${part(name.words[0], 0, size - last.length)}.${part(last)}`;
}

/** @type {Way} Such as "Chr’pher" */
const withEnd = ({ all }, size) => `${part(all, 0, size - endSize(size))}’${part(all, -endSize(size))}`;

/** Best first. @param {Spelling} name @param {Spelling[]} others */
function* forms(name, others) {
  /** @param {Way} way @param {number} size */
  const tells = (way, size) =>
    others.every((other) => way(other, size).toLowerCase() !== way(name, size).toLowerCase());
  const first = name.words[0].length;
  if (name.words.length > 1 && tells(({ all }) => part(all, 0, first), 0)) yield part(name.words[0]);
  for (let size = Math.max(name.all.length - 3, 3); size > 1; size--) {
    // Two forms that differ in their last letter alone look the same at a glance.
    if (tells(start, size > 3 ? size - 1 : size)) yield start(name, size);
    else if (tells(withLastWord, size)) yield withLastWord(name, size);
    else if (tells(withEnd, size)) yield withEnd(name, size);
  }
}

/**
 * A name that fits stays as it is. Where no letters that fit tell one apart, its seat's number does.
 * @param {string[]} names
 * @param {(form: string) => boolean} fits
 */
export function shortForms(names, fits) {
  const spelt = names.map((name) => ({ all: letters(name), words: name.split(" ").map(letters) }));
  const used = new Set(names.filter(fits));
  return names.map((name, seat) => {
    if (fits(name)) return name;
    const others = spelt.filter((_, other) => other !== seat);
    const numbered = [`${spelt[seat].all[0]}${seat + 1}`, `#${seat + 1}`];
    const form = [...forms(spelt[seat], others), ...numbered].find((each) => fits(each) && !used.has(each));
    used.add(form ?? "");
    return form ?? numbered[1];
  });
}
