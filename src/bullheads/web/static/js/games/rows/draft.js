// The cards on offer in a draft. Each keeps its place when it is taken, so nothing moves under a finger.

import { html, keyed, onClick, redraw } from "../../dom.js";
import { bestGrid, CARD_SHAPE } from "../../fitting.js";
import { card, cardFrom, lowestFirst } from "../../pieces.js";
import { sound } from "../../sounds.js";
import { paint, state } from "../../state.js";
import { word } from "../../words.js";
import { choose } from "./moves.js";
import { choices, sending, shownGame } from "./state.js";

export const pool = html("div", { id: "pool", role: "group", tabindex: -1 });
let across = 1;
let byFinger = false;
/** @type {EventTarget | null} The one card that Tab stops at. */
let stop = null;

// Not every browser says in a click what made it.
pool.addEventListener("pointerdown", ({ pointerType }) => {
  byFinger = pointerType !== "mouse";
});

// A finger is wider than these cards and a pick cannot be undone, so its first tap only marks one.
// So does any choice that is made while others pick.
onClick("[data-draft]", (button, { detail }) => {
  const [tapped, mine] = [cardFrom(button.dataset.draft ?? ""), choices("draft").length > 0];
  const sure = byFinger && detail > 0 ? tapped === state.selected : detail < 2;
  if (mine && sure) return choose("draft", tapped);
  state.selected = tapped === state.selected ? null : tapped;
  sound("select");
  paint();
});

onClick('[data-felt="rows"] #play', () => {
  if (state.selected === null || !choices("draft").length) return;
  // This button goes, and the next pick is made in the pool.
  pool.focus({ preventScroll: true });
  choose("draft", state.selected);
});

pool.addEventListener("focusin", ({ target }) => {
  if (target === pool) return;
  stop = target;
  paintDraft();
});

pool.addEventListener("keydown", (event) => {
  const buttons = [...pool.querySelectorAll("button")];
  const here = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  /** @type {Record<string, [number, number]>} Where to start from, and the step. */
  const ways = {
    ArrowLeft: [here, -1],
    ArrowRight: [here, 1],
    ArrowUp: [here, -across],
    ArrowDown: [here, across],
    Home: [-1, 1],
    End: [buttons.length, -1],
  };
  if (!(event.key in ways) || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [from, step] = here < 0 && event.key !== "End" ? ways.Home : ways[event.key];
  let next = from + step;
  while (buttons[next]?.hasAttribute("data-seat")) next += step;
  buttons[next]?.focus();
});

new ResizeObserver(arrange).observe(pool);

export function paintDraft() {
  const { table, selected } = state;
  const { draft } = shownGame();
  pool.hidden = !draft;
  pool.ariaLabel = word("pool");
  if (!table || !draft) return pool.replaceChildren();
  const takers = new Map(draft.picks.flatMap((cards, seat) => cards.map((taken) => [taken, seat])));
  const cards = [...draft.pool, ...takers.keys()].sort(lowestFirst);
  const [mine, before] = [choices("draft").length > 0, pool.children.length];
  const buttons = keyed(pool, cards, (number) => html("button", { type: "button", "data-draft": number }));
  const tabStop = buttons.find((button) => button === stop) ?? buttons[cards.indexOf(draft.pool[0])];
  buttons.forEach((button, index) => {
    const [number, seat] = [cards[index], takers.get(cards[index])];
    const taken = seat !== undefined;
    const { label } = state.faces[number];
    const name = mine ? word("draft", { card: number }) : label;
    button.ariaLabel = taken ? word("draftedBy", { card: number, name: table.players[seat].name }) : name;
    button.setAttribute("aria-description", mine && !taken ? label : "");
    // Not `disabled`, which would throw a keyboard's focus out of the pool.
    button.ariaDisabled = String(taken || !state.you?.play || table.paused);
    button.ariaPressed = number === selected ? "true" : null;
    button.classList.toggle("marked", number === selected);
    button.classList.toggle("unsent", number === sending("draft"));
    button.tabIndex = button === tabStop ? 0 : -1;
    if (taken) button.dataset.seat = String(seat);
    else delete button.dataset.seat;
    redraw(button, [taken, label], () => [taken ? html("span", {}, String(number)) : card(number)]);
  });
  pool.classList.toggle("mine", mine);
  if (buttons.length !== before) arrange();
}

/** Choose the number of columns that makes the cards largest. */
function arrange() {
  const count = pool.children.length;
  const [width, height] = [pool.clientWidth, pool.clientHeight];
  if (!count || !width) return;
  const grid = bestGrid(count, (across, lines) => Math.min(width / across, height / lines / CARD_SHAPE));
  across = grid.across;
  pool.style.setProperty("--across", String(across));
  pool.style.setProperty("--lines", String(grid.lines));
}
