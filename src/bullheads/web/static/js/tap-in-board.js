// Drawing the position for real cards, and beside it the keys, a question or the coach's answer.

import { byId, html, icon, redraw, setText, spoken } from "./dom.js";
import { hintList, riskOf } from "./hints.js";
import { layout } from "./tap-in-form.js";
import { canUndo, cardsIn, form, hand, inputs, lists, state } from "./tap-in-state.js";
import { word } from "./words.js";

/** @import { Hint } from "./protocol.js" */

/** @param {Element} list */
export const sheetOf = (list) => list.closest("[data-sheet]")?.getAttribute("data-sheet") ?? "";

/** What the page is waiting for. */
export function mode() {
  if (state.step?.question) return "choice";
  if (state.played.length) return "turn";
  return state.step?.hints.length ? "advice" : "cards";
}

/** @param {string} number */
function card(number) {
  const face = layout.faces[number];
  return face ? html("bull-card", { number, ...face }) : html("span", { class: "typed stray" }, number);
}

/** @param {string} digits */
const cursor = (digits) => html("span", { class: "typed", "aria-hidden": "true" }, digits);

/** @param {string} digits Those of a card that is being typed. @param {boolean} busy */
export function draw(digits, busy) {
  const now = mode();
  const sheet = now === "cards" ? sheetOf(lists[state.active]) : "0";
  for (const each of inputs("[data-sheet]")) each.hidden = each.dataset.sheet !== sheet;
  byId("sheets", HTMLSelectElement).value = sheet;
  byId("undo").setAttribute("aria-disabled", String(!canUndo() && !digits));
  const [variant, players] = ["variant", "players"].map((id) => byId(id, HTMLSelectElement));
  setText(byId("setup-summary"), `${variant.selectedOptions[0].text}\n${players.selectedOptions[0].text}`);
  Object.assign(form.dataset, { theme: layout.theme, mode: now });
  form.classList.toggle("collecting", layout.most_wins);
  drawLists(now === "cards" ? digits : null);
  drawOwnCards(digits);
  drawDesk(digits, busy);
}

/** @param {string | null} digits Null while no list is being typed in. */
function drawLists(digits) {
  for (const list of lists) {
    const button = /** @type {HTMLElement} */ (list.nextElementSibling);
    const active = digits !== null && list === lists[state.active];
    // In mid-turn, the form still holds the position from which the turn is played.
    const midTurn = mode() === "choice" ? state.step?.fields[list.name] : undefined;
    const cards = cardsIn(midTurn?.[inputs(`[name=${list.name}]`).indexOf(list)] ?? list.value);
    button.setAttribute("aria-pressed", String(active));
    const facts = [cards, active && digits, layout.theme, layout.cards.length];
    redraw(/** @type {Element} */ (button.lastElementChild), facts, () => [
      ...cards.map(card),
      active && cursor(digits),
    ]);
  }
}

/** In place of the hand's line: its cards as keys, or those of the turn. @param {string} digits */
function drawOwnCards(digits) {
  const hints = state.step?.hints ?? [];
  const picking = mode() === "advice" && hints[0].kind === "play";
  const shown = picking || state.played.length > 0;
  [byId("own-cards").hidden, byId("hand-line").hidden] = [!shown, shown];
  const facts = [picking && hints, state.played, digits, shown];
  redraw(byId("own-cards"), facts, () => {
    if (picking) return cardsIn(hand.value).map((number) => key(number, hints));
    return Array.from({ length: shown ? layout.players : 0 }, (_, seat) => {
      const number = state.played[seat];
      const place = number ? card(number) : seat === state.played.length ? cursor(digits) : html("i");
      return html("span", { class: "played" }, place, String(seat + 1));
    });
  });
}

/** @param {string} number @param {Hint[]} hints */
function key(number, hints) {
  const hint = hints.find(({ move }) => String(move) === number);
  const best = hint === hints[0];
  const risk = { "data-risk": riskOf(hint?.take_chance ?? null), "aria-hidden": "true" };
  return html(
    "button",
    { type: "button", "data-played": number, class: best ? "best" : "" },
    card(number),
    html("span", risk, hint?.chance_text),
    best && icon("star"),
    best && spoken(word("best")),
  );
}

/** @param {string} digits @param {boolean} busy */
function drawDesk(digits, busy) {
  const { hints = [], choices = [], told = "" } = state.step ?? {};
  const typing = ["cards", "turn"].includes(mode());
  [byId("keys").hidden, byId("answer").hidden] = [!typing, typing || !hints.length];
  byId("ask", HTMLButtonElement).disabled = mode() === "turn" && state.played.length < layout.players;
  const prompt = busy ? word("thinking") : digits ? word("goOn") : task();
  redraw(byId("prompt"), [prompt, told], () => [
    told && html("span", { class: "quiet" }, `${told} `),
    prompt,
  ]);
  redraw(byId("answer"), hints, () => [hintList(hints)]);
  const best = String(hints[0]?.move);
  redraw(byId("choices"), [choices, best], () =>
    choices.map(([value, label]) =>
      html("button", { type: "button", "data-chosen": value, class: value === best ? "primary" : "" }, label),
    ),
  );
}

function task() {
  const { step, played } = state;
  if (step?.question) return step.question;
  if (played.length)
    return played.length < layout.players ? word("theirCard", { number: played.length + 1 }) : "";
  if (step?.hints.length) return word(step.hints[0].kind === "play" ? "tapPlayed" : "addDrafted");
  if (step?.told) return "";
  if (layout.parts.includes("jokers")) return word("typeJokers");
  return word(layout.parts.includes("draft") ? "typeDraft" : "typeCards");
}
