// The links to a finished game. They hold no table code, so they can be copied and passed on.

import { byId } from "./dom.js";

const RETRY_MS = 1000;
const BELOW = { replay: "", review: "/review", record: "/record.json" }; // by the id of the link
let linked = 0;

/** @param {number} number Of the table's latest finished game. */
export function linkToGame(number) {
  if (number === linked) return;
  linked = number;
  for (const id of Object.keys(BELOW)) byId(id).removeAttribute("href");
  lookUp(number);
}

/** @param {number} number */
async function lookUp(number) {
  const { table, home } = byId("page").dataset;
  const path = await fetch(`${table}/games/${number}/link`)
    .then((answer) => (answer.ok ? answer.text() : null))
    .catch(() => null);
  if (number !== linked) return;
  if (path) {
    for (const [id, below] of Object.entries(BELOW)) byId(id).setAttribute("href", `${home}${path}${below}`);
  } else {
    setTimeout(lookUp, RETRY_MS, number);
  }
}
