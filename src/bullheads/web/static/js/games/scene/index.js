// Any game that has no felt of its own: the zones of its scene, and a list of its moves to choose from.

import { html, onClick, redraw, setText } from "../../dom.js";
import { HEAD_SHAPE } from "../../fitting.js";
import { cardAt, paintHand } from "../../hand.js";
import { card, stillCard } from "../../pieces.js";
import { move } from "../../requests.js";
import { dealKey, paint, state, underWay, worded } from "../../state.js";
import { paintStory } from "../../story.js";
import { word } from "../../words.js";

/** @import { Card, Choice, Zone } from "../../protocol.js" */

const zones = html("ul", { id: "zones", class: "zones", tabindex: 0 });
const list = /** @type {HTMLSelectElement} */ (html("select", { id: "moves" }));
const playButton = html("button", { type: "button", id: "play", class: "primary" });

const moves = () => state.you?.play?.moves ?? [];
const chosen = () => (state.table?.paused || underWay() ? undefined : moves()[list.selectedIndex - 1]);

list.addEventListener("change", paint);

/** Each tap on a card or a zone goes on to its next move. @param {(choice: Choice) => boolean} meant */
function chooseNext(meant) {
  const places = moves().flatMap((choice, index) => (meant(choice) ? [index + 1] : []));
  list.selectedIndex = places.find((place) => place > list.selectedIndex) ?? places.at(0) ?? 0;
  paint();
}

onClick('[data-felt="scene"] #hand button', (button) => chooseNext(({ card }) => card === cardAt(button)));
onClick("#zones li", (node) => {
  const [index, held] = [Number(node.dataset.zone), chosen()?.card ?? null];
  chooseNext(({ zone, card }) => zone === index && card === held);
});

playButton.addEventListener("click", () => {
  const choice = chosen();
  if (!choice) return;
  list.selectedIndex = 0;
  move({ kind: choice.kind, value: choice.value ?? undefined, on: choice.on ?? undefined });
});

/** @type {import("../../felt-interface.js").Felt} */
export default {
  board: [zones, list],
  controls: [playButton],
  runningScores: true,
  scenes: {},
  prompt: () => (underWay() ? word("sendingChoice") : (chosen()?.preview ?? chosen()?.label ?? null)),
  task: () => (state.you?.play?.prompt ? { name: "move", target: list } : null),
  question: () => String(moves().map(({ label }) => label)) || null,

  paint() {
    const all = state.you?.play?.zones ?? state.table?.game?.scene?.zones ?? [];
    paintStory(null);
    list.ariaLabel = word("chooseMove");
    list.disabled = !moves().length;
    redraw(list, moves(), () =>
      [word("chooseMove"), ...moves().map(({ label }) => label)].map((label) => html("option", {}, label)),
    );
    redraw(zones, [all, chosen()?.zone, dealKey()], () =>
      all.map((zone, index) => zone.kind !== "hand" && drawn(zone, index, card)),
    );
    paintHand((button, held) => {
      button.ariaDisabled = String(!moves().some(({ card }) => card === held));
      button.ariaPressed = String(held === (chosen()?.card ?? state.you?.play?.pick));
    }, HEAD_SHAPE);
    setText(playButton, word("confirmMove"));
    playButton.ariaDisabled = String(!chosen());
  },

  lastTurn(turn) {
    if (!turn) return [];
    const before = (turn.scene?.zones ?? []).map((zone) => drawn(zone, -1, stillCard));
    const sentences = turn.events.map((event) => event.text && html("li", {}, worded(event)));
    return [html("ul", { class: "zones" }, ...before), html("ol", {}, ...sentences)];
  },
};

/** @param {Zone} zone @param {number} index @param {(card: Card) => HTMLElement} draw */
function drawn({ label, cards, hidden, seat, notes }, index, draw) {
  const owner = seat === null ? null : state.table?.players[seat].name;
  const lying = cards.length ? cards.map((each) => draw(each)) : [hidden > 0 && html("bull-card")];
  return html(
    "li",
    { class: index === chosen()?.zone ? "aimed" : "", "data-zone": index },
    html(
      "p",
      {},
      owner && html("bdi", {}, owner),
      owner && ": ",
      html("b", {}, label),
      " ",
      notes.join(", "),
    ),
    html("span", { class: "cards" }, ...lying),
  );
}
