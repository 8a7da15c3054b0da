// Picking from your hand. One tap selects a card, and a second tap or the Play button plays it.

import { currentAdvice } from "../../coach.js";
import { byId, onClick } from "../../dom.js";
import { cardAt, onHover, paintBadge } from "../../hand.js";
import { sound } from "../../sounds.js";
import { paint, state } from "../../state.js";
import { choose } from "./moves.js";
import { choices, ownPlay, pick, sending, shownGame, turn } from "./state.js";

/** @import { Card } from "../../protocol.js" */

onClick('[data-felt="rows"] #hand button', (button) => {
  const tapped = cardAt(button);
  if (tapped !== null && tapped === state.selected) return playSelected();
  state.selected = tapped === pick() ? null : tapped;
  sound("select");
  paint();
});

onClick('[data-felt="rows"] #play', () => {
  if (shownGame().draft) return;
  // The button is of no more use in this turn, and the hand is where the next move is made.
  const button = byId("hand").querySelector('[aria-pressed="true"]');
  if (button instanceof HTMLElement) button.focus({ preventScroll: true });
  playSelected();
});

function playSelected() {
  if (state.selected === null) return;
  sound("place");
  choose("play", state.selected);
}

onHover((hovered) => {
  if (hovered === turn.hovered) return;
  turn.hovered = hovered;
  paint();
});

/** @param {HTMLElement} button @param {Card} number */
export function markCard(button, number) {
  const picked = number === ownPlay()?.pick;
  button.setAttribute("aria-description", ownPlay()?.previews[number]?.text ?? "");
  button.ariaDisabled = String(!choices("play").includes(number));
  button.ariaPressed = String(number === (state.selected ?? pick()));
  button.classList.toggle("picked", picked);
  button.classList.toggle("unsent", !picked && number === sending("play"));
  const hints = shownGame().decision === "play" ? (currentAdvice()?.hints ?? []) : [];
  const hint = hints.find(({ move }) => move === number);
  paintBadge(button, hint, hint === hints[0]);
}
