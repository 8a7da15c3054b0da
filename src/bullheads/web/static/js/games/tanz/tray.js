// The draw pile, and the tray with the tiles to keep from or the offers to buy.

import { html, keyed, oneTabStop, redraw } from "../../dom.js";
import { card } from "../../pieces.js";
import { word } from "../../words.js";
import { game, isAdvised, isKeeping, laidTiles, offers, turn } from "./state.js";

/** @import { Card } from "../../protocol.js" */

export const buyButton = html("button", { type: "button", id: "buy", "aria-controls": "tray" });
export const tray = html("div", { id: "tray", role: "group", tabindex: -1, "data-arrows": "" });

export function paintTray() {
  const { cleared, draw } = game();
  const buying = turn.buying !== null && offers().length > 0;
  redraw(buyButton, draw, () => [
    html("bull-card"),
    html("span", {}, word("buy")),
    html("small", {}, word("left", { count: draw })),
  ]);
  buyButton.hidden = cleared !== null;
  buyButton.ariaDisabled = String(!offers().length);
  buyButton.ariaExpanded = String(buying);
  buyButton.classList.toggle("advised", !buying && isAdvised("buy"));
  tray.hidden = !(cleared || buying);
  tray.ariaLabel = word(cleared ? "toKeep" : "buy");
  if (cleared) tray.dataset.seat = String(cleared.seat);
  else delete tray.dataset.seat;
  if (buying) paintOffers();
  else paintCleared(cleared?.tiles ?? []);
}

function paintOffers() {
  const all = offers();
  const buttons = keyed(
    tray,
    all.map(({ label }) => label),
    (label) => html("button", { type: "button", class: "offer" }, label),
  );
  buttons.forEach((button, index) => {
    const { count } = all[index];
    button.dataset.buy = String(count);
    mark(button, count === turn.buying, isAdvised("buy", count));
  });
  oneTabStop(buttons);
}

/** @param {Card[]} tiles */
function paintCleared(tiles) {
  const own = isKeeping();
  const nodes = keyed(
    tray,
    tiles.map((tile) => `${tile} ${own}`),
    (key) => {
      const tile = Number.parseInt(key, 10);
      const marks = { type: "button", "data-keep": tile, "aria-label": word("keepTile", { card: tile }) };
      return html(own ? "button" : "span", { class: "offered", ...(own && marks) }, card(tile));
    },
  );
  if (!own) return;
  nodes.forEach((button, index) => {
    mark(button, laidTiles().includes(tiles[index]), isAdvised("keep", tiles[index]));
  });
  oneTabStop(nodes);
}

/** @param {HTMLElement} button @param {boolean} chosen @param {boolean} advised */
function mark(button, chosen, advised) {
  button.ariaPressed = String(chosen);
  button.classList.toggle("advised", advised);
  button.setAttribute("aria-description", advised ? word("best") : "");
}
