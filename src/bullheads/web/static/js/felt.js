// Fetches a game's own part of the page, and puts it on the table. felt-interface.d.ts has the details.

import { byId, html } from "./dom.js";
import { staticUrl } from "./static-url.js";
import { toast } from "./toast.js";
import { useWordsOf, word } from "./words.js";

/** @import { Felt } from "./felt-interface.js" */
/** @typedef {{ name: string, felt: Felt, sheet: HTMLElement }} Loaded */

/** Acts as that of the game on the page, once there has been one. */
export const felt = /** @type {Felt} */ ({});
/** @type {Loaded | null} */
let laid = null;
/** @type {Map<string, Promise<Loaded>>} */
const loading = new Map();

/** @param {string} name */
export function loadFelt(name) {
  const loaded = loading.get(name) ?? fetchFelt(name);
  loading.set(name, loaded);
  return loaded;
}

/** @param {string} name */
async function fetchFelt(name) {
  const href = staticUrl(`css/games/${name}.css`);
  const sheet = html("link", { rel: "stylesheet", href, media: "not all" });
  const styled = new Promise((onload, onerror) => Object.assign(sheet, { onload, onerror }));
  document.head.append(sheet);
  try {
    const [module] = await Promise.all([import(staticUrl(`js/games/${name}/index.js`)), styled]);
    return { name, felt: module.default, sheet };
  } catch (error) {
    loading.delete(name);
    sheet.remove();
    toast(word("notLoaded"), "error");
    throw error;
  }
}

/** @param {Loaded} loaded */
export function layFelt(loaded) {
  if (loaded === laid) return;
  laid?.sheet.setAttribute("media", "not all");
  loaded.sheet.setAttribute("media", "all");
  laid = loaded;
  Object.setPrototypeOf(felt, loaded.felt);
  useWordsOf(loaded.name);
  byId("game").dataset.felt = loaded.name;
  byId("board").replaceChildren(...felt.board);
  byId("controls").replaceChildren(...felt.controls);
  byId("hand").replaceChildren();
}
