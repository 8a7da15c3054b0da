// A private look back at the last turn.

import { openDialog } from "./dialogs.js";
import { byId, html, onClick } from "./dom.js";
import { felt } from "./felt.js";
import { ask } from "./requests.js";
import { word } from "./words.js";

onClick("#open-last-turn", () => ask({ type: "last_turn" }));

/** @param {import("./protocol.js").LastTurn | null} turn */
export function showLastTurn(turn) {
  const parts = felt.lastTurn(turn);
  byId("last-turn-body").replaceChildren(...(parts.length ? parts : [html("p", {}, word("noLastTurn"))]));
  openDialog("last-turn");
}
