// The texts of templates/table/words.html, in the reader's language.

import { byId } from "./dom.js";

/** @param {string} id @returns {Record<string, string>} */
const read = (id) => JSON.parse(byId(id).textContent ?? "{}");
let words = read("words");

/** Add a game's own words, in place of the last game's. @param {string} felt */
export function useWordsOf(felt) {
  words = { ...read("words"), ...read(`words-${felt}`) };
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Typed text, made to keep its own direction inside a sentence. @param {string} text */
export function isolated(text) {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** @param {string} key @param {Record<string, string | number>} [values] */
export function word(key, values = {}) {
  return filled(words[key], values);
}

/** `word` for a panel that has its own words, and perhaps its own language. @param {string} id @returns {typeof word} */
export function wordsIn(id) {
  const own = read(id);
  return (key, values = {}) => filled(own[key], values);
}

/** @param {string} text @param {Record<string, string | number>} values */
function filled(text, values) {
  return text.replace(/\{(\w+)\}/g, (_, name) => isolated(String(values[name])));
}

/** With a true minus sign, as a score that counts down can fall below 0. @param {number} score */
export function figure(score) {
  return String(score).replace("-", "−");
}

/** A change of score. @param {number} points @param {boolean} down Whether scores count down. */
export function signed(points, down) {
  return `${points < 0 === down ? "+" : "−"}${Math.abs(points)}`;
}
