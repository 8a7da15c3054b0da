// Each player's bid and stacks, and your own stacks as places to lay cards on.

import { html, icon, keyed, oneTabStop, redraw, spoken } from "../../dom.js";
import { bestGrid, CARD_SHAPE, pixelsPerRem } from "../../fitting.js";
import { canLay } from "../../layout.js";
import { seatName } from "../../names.js";
import { card, faceAt } from "../../pieces.js";
import { dealKey, state, underWay } from "../../state.js";
import { figure, word } from "../../words.js";
import { heap, stackLabel, zero } from "./art.js";
import { ownBid } from "./bidding.js";
import { ownSeat, shownGame, shownPlay, ZERO } from "./shown.js";
import { advisedStack, cardInPlay, isConfirmed, laidCards, offersFor } from "./stacking.js";

/** @import { Stack } from "./protocol.js" */

const FEWEST_PLACES = 6; // so that the first new stacks move no other

export const others = html("ul", { id: "others" });
export const own = html("div", { id: "own", class: "party-player" });
export const ownStacks = html("div", { id: "own-stacks", role: "group", "data-arrows": "" });

const resizing = new ResizeObserver(arrange);
for (const node of [others, own, ownStacks]) resizing.observe(node);

/** @param {number} seat */
export function playerNode(seat) {
  return seat === ownSeat() ? own : (others.querySelector(`[data-key="${seat}"]`) ?? others);
}

export function paintPlayers() {
  const [game, play, mine] = [shownGame(), shownPlay(), ownSeat()];
  const seats = [...game.seats.keys()].filter((seat) => seat !== mine);
  others.ariaLabel = word("stacks");
  keyed(others, seats, (seat) => html("li", { class: "party-player", "data-seat": seat })).forEach(
    (node, index) => {
      const [seat, people] = [seats[index], state.table?.players ?? []];
      const { stacks } = game.seats[seat].holding;
      paintPlayer(node, seat, stacks, people[seat], () => html("span", {}, faceAt(seat), seatName(seat)));
    },
  );
  own.hidden = mine === null;
  ownStacks.hidden = !play?.stacking;
  if (play && mine !== null) {
    own.dataset.seat = String(mine);
    paintPlayer(own, mine, play.stacking ? null : play.stacks, [play.terms, play.score], sum);
  }
  paintOwnStacks();
  arrange();
}

/**
 * @param {HTMLElement} node
 * @param {number} seat
 * @param {Stack[] | null} stacks
 * @param {unknown} facts Of its heading.
 * @param {() => HTMLElement} heading
 */
function paintPlayer(node, seat, stacks, facts, heading) {
  const game = shownGame();
  const { bid, zero: letter, in_round } = game.seats[seat].holding;
  const secret = game.decision === "bid" && in_round && bid === null;
  const faceDown = secret && (seat === ownSeat() ? ownBid() !== null : !game.waiting_for.includes(seat));
  const [title, slot, list] = keyed(node, ["title", "bid", "stacks"], (part) =>
    html(part === "stacks" ? "ul" : "div", { class: part }),
  );
  node.classList.toggle("due", !state.animating && bid !== null && in_round && game.waiting_for[0] === seat);
  redraw(title, facts, () => [heading()]);
  const done = game.decision !== "stack" || !game.waiting_for.includes(seat);
  redraw(slot, [bid, faceDown, letter, in_round, done], () => {
    if (!in_round) return [html("i", {}, done && icon("check"))];
    const face = bid === ZERO ? zero(letter) : bid !== null ? card(bid) : faceDown && html("bull-card");
    if (face && !bid) face.dataset.glide = `bid ${seat} ${bid}`;
    return face
      ? [bid !== null && html("small", {}, word("bidShown")), face]
      : [html("i", { "aria-hidden": "true" }, letter)];
  });
  redraw(list, [stacks, dealKey()], () => {
    if (!stacks) return [];
    if (!stacks.length) return [html("li", { class: "none" }, word("noStacks"))];
    const richestFirst = [...stacks].sort((a, b) => Number(b.richest) - Number(a.richest));
    const items = richestFirst.map((stack) => html("li", {}, heap(stack), spoken(stackLabel(stack))));
    return [...items, html("li", { class: "more", "aria-hidden": "true" })];
  });
}

function sum() {
  const { terms = [], score = 0 } = shownPlay() ?? {};
  const parts = terms.map(({ heading, figure }) =>
    html("span", { title: heading }, html("small", {}, heading), html("b", {}, figure)),
  );
  const total = html(
    "span",
    { class: "total" },
    html("small", {}, word("yourScore")),
    html("b", {}, `= ${figure(score)}`),
  );
  return html("p", { class: "own-sum" }, ...parts, total);
}

function paintOwnStacks() {
  const play = shownPlay();
  const [stacks, moving] = [play?.stacking ? play.stacks : [], canLay() ? cardInPlay() : null];
  ownStacks.ariaLabel = word("yourStacks");
  ownStacks.classList.toggle("confirmed", isConfirmed());
  ownStacks.classList.toggle("unsent", underWay() !== null);
  const buttons = keyed(ownStacks, play?.stacking ? [...stacks.keys(), ""] : [], (key) =>
    html("button", { type: "button", "data-stack": key }),
  );
  buttons.forEach((button, place) => {
    const [stack, index] = [stacks.at(place), place < stacks.length ? place : null];
    const offer = offersFor(moving).find((each) => each.stack === index);
    const laid = stack?.cards.filter((each) => laidCards().includes(each)) ?? [];
    button.ariaLabel = stack ? stackLabel(stack) : word("newStack");
    button.setAttribute(
      "aria-description",
      offer ? word("moveHere", { card: moving ?? "", change: offer.change }) : "",
    );
    button.ariaDisabled = String(!canLay());
    button.classList.toggle("offered", offer !== undefined);
    button.classList.toggle("advised", advisedStack() === index);
    const caption = laid.join(" ");
    redraw(button, [stack, laid, offer?.change], () => [
      stack ? heap(stack, laid.length) : html("span", { class: "heap new" }, word("newStack")),
      html("span", { class: "change" }, offer && offer.change !== "0" ? offer.change : caption),
    ]);
  });
  oneTabStop(buttons);
}

function arrange() {
  for (const list of document.querySelectorAll(".party-player .stacks")) countOverflow(list);
  const [width, height] = [ownStacks.clientWidth, ownStacks.clientHeight];
  if (!width) return;
  const rem = pixelsPerRem();
  const { across, lines, size } = bestGrid(
    Math.max(ownStacks.children.length, FEWEST_PLACES),
    (across, lines) => Math.min((width / across) * 0.62, (height / lines - 1.9 * rem) / CARD_SHAPE),
  );
  ownStacks.style.cssText = `--across: ${across}; --lines: ${lines}; --fit: ${size}px`;
}

/** Stacks for which there is no room are counted. A screen reader and the score sheet still have all. @param {Element} list */
function countOverflow(list) {
  const items = /** @type {HTMLElement[]} */ ([...list.children]);
  const more = items.pop();
  if (!more?.matches(".more")) return;
  for (const item of items) item.classList.remove("spoken");
  more.hidden = true;
  const overflows = (/** @type {HTMLElement} */ last) =>
    last.offsetTop + last.offsetHeight > list.clientHeight + 1;
  for (let left = 1; left < items.length && overflows(more.hidden ? items[items.length - 1] : more); left++) {
    items[items.length - left].classList.add("spoken");
    Object.assign(more, { hidden: false, textContent: word("moreStacks", { count: left }) });
  }
}
