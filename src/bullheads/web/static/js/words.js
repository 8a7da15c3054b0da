// The texts of templates/table/words.html, in the reader's language.

import { byId } from "./dom.js";

/** @type {Record<string, string>} */
const words = JSON.parse(byId("words").textContent ?? "{}");

/** @param {string} key @param {Record<string, string | number>} [values] */
export function word(key, values = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
