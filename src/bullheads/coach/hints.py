"""Advice for one seat's decision. It is made from that seat's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from bullheads.bots.advice import Adviser, Estimate
from bullheads.engine.cards import Card
from bullheads.games.levels import make_bot
from bullheads.games.rows.coach import reasons
from bullheads.games.rows.coach.prospects import Prospects, prospects
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import Text

_UNLIKELY = 0.0005  # the least share of the guesses that is granted to what can happen
# Real opponents surprise `expert`'s model, so its odds are too sure. Fitted on deals of their own.
_ODDS_POWER, _ODDS_FACTOR = 0.86, 0.92


@dataclass(frozen=True, slots=True)
class Hint:
    estimate: Estimate
    reason: Text

    @property
    def move(self) -> Card:
        return self.estimate.move


@dataclass(frozen=True, slots=True)
class QuickHint:
    """A hint that needs no search, and so has no figures."""

    move: Card
    takes: bool | None  # whether the card takes a row, if that is certain
    reason: Text


Hints: TypeAlias = Sequence[Hint | QuickHint]


def advise(view: RowsView, bot: str = "expert", seed: int | None = None) -> list[Estimate]:
    """An estimate for each choice, best first. A bot that does not search borrows `rollout`'s."""
    return [hint.estimate for hint in hints(view, bot, seed)]


def hints(view: RowsView, bot: str = "expert", seed: int | None = None) -> list[Hint]:
    """One for each choice, best first."""
    made = make_bot(bot, seed).for_rules(view.rules)
    if isinstance(made, Adviser):
        return [_hint(view, estimate, bot.startswith("expert")) for estimate in made.advise(view)]
    choice = made.choose(view).value
    return sorted(hints(view, "rollout", seed), key=lambda hint: hint.move != choice)


def quick_hints(view: RowsView) -> list[QuickHint]:
    """In the order of `expert`'s trained policy, for while its search is being compiled."""
    from bullheads.games.rows.bots.expert.bot import ranked_by_policy  # late, as Numba is slow to load

    explained = ((move, *_explained(view, move)) for move in ranked_by_policy(view))
    return [
        QuickHint(move, possible.certain if possible else None, reason)
        for move, possible, reason in explained
    ]


def table_bot(view: RowsView) -> str:
    """A budget that answers at once. A guess costs about the number of choices times the hand's size."""
    size = view.rules.variant.hand_size if view.pool else len(view.hand)
    return f"expert:{min(1000, max(60_000 // max(size * (len(view.pool) or size), 1), 16))}"


def _hint(view: RowsView, estimate: Estimate, modelled: bool) -> Hint:
    """A card's `take_chance` is 0 or 1 only if that is certain."""
    possible, reason = _explained(view, estimate.move)
    if possible is None:
        return Hint(estimate, reason)
    chance = min(max(estimate.take_chance, _UNLIKELY), 1 - _UNLIKELY)
    chance = _tempered(chance) if modelled else chance
    chance = chance if possible.certain is None else float(possible.certain)
    return Hint(replace(estimate, take_chance=chance), reason)


def _explained(view: RowsView, move: Card) -> tuple[Prospects | None, Text]:
    """Only a card to play has prospects."""
    if view.decision == "row":
        return None, reasons.for_row(view, int(move))
    if view.decision == "draft":
        return None, reasons.for_draft(view, move)
    if view.decision == "keep":
        return None, reasons.for_keep(view, move)
    if view.rules.variant.takings.own_rows and not view.start:
        view = replace(view, seen=())  # without the moves, anyone may have picked those up
    possible = prospects(view, move)
    return possible, reasons.for_card(view, move, possible)


def _tempered(share: float) -> float:
    odds: float = _ODDS_FACTOR * (share / (1 - share)) ** _ODDS_POWER
    return odds / (1 + odds)


def named(view: RowsView, move: Card) -> Text:
    return move_name(view.rules, view.decision, move, view.next_card)


def move_name(rules: RowsRules, decision: str | None, move: Card, placing: Card | None) -> Text:
    """`placing` is the card for which a row is chosen."""
    if decision == "row":
        label = rules.variant.row_labels[int(move)]
        joker = isinstance(placing, str)  # which a stored review has as plain text
        return Text("Add to row %(row)s", row=label) if joker else Text("Take row %(row)s", row=label)
    if decision == "draft":
        return Text("Draft %(card)s", card=move)
    return Text("Keep %(card)s", card=move) if decision == "keep" else Text("Play %(card)s", card=move)


def percentage(chance: float) -> Text:
    """0% and 100% are kept for what is certain."""
    if 0 < chance < 0.005:
        return Text("<1%%")
    return Text(">99%%") if 0.995 <= chance < 1 else Text("%(share).0f%%", share=100 * chance)
