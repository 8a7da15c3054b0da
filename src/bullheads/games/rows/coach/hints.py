"""Hints for the row games, with a reason for each move and the chance that a card takes a row."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from bullheads.bots.advice import Adviser, Estimate
from bullheads.bots.budget import Budget
from bullheads.bots.levels import SEARCHING, read_bot
from bullheads.coach.hints import Details, Hint, estimates
from bullheads.engine.cards import Card
from bullheads.engine.view import View
from bullheads.games.levels import best_searcher, built_in_bot
from bullheads.games.rows.coach import reasons, sampling
from bullheads.games.rows.coach.prospects import Prospects, prospects
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import Text

_WITHOUT_SIMULATOR = Budget(guesses=100)
_UNLIKELY = 0.0005  # the least share of the guesses that is granted to what can happen
# Real opponents surprise `expert`'s model, so its odds are too sure. Fitted on deals of their own.
_ODDS_POWER, _ODDS_FACTOR = 0.75, 0.85


def advise(view: View, bot: str | None = None, seed: int | None = None) -> list[Estimate]:
    """An estimate for each choice, best first, by default from the strongest bot that knows the rules.

    A bot that does not search borrows `rollout`'s.
    """
    return [hint.estimate for hint in hints(view, bot, seed) if hint.estimate]


def hints(view: View, bot: str | None = None, seed: int | None = None) -> list[Hint]:
    """One for each choice, best first."""
    view, bot = RowsView.of(view), bot or best_searcher(view.rules)
    made, (level, budget) = built_in_bot(bot, seed).for_rules(view.rules), read_bot(bot)
    if level not in SEARCHING:
        move = made.choose(view)
        return sorted(hints(view, "rollout", seed), key=lambda hint: hint.choice.move != move)
    found = made.advise(view) if isinstance(made, Adviser) else _sampled(view, budget, Random(seed))
    impressions = first_impressions(view, (estimate.move for estimate in found))
    return [_with_figures(*pair, level == "expert") for pair in zip(impressions, found, strict=True)]


def expert_hints(view: RowsView, found: Sequence[tuple[Estimate, Details]]) -> list[Hint]:
    """From what `weighing.py` has found."""
    impressions = first_impressions(view, (estimate.move for estimate, _ in found))
    return [
        replace(_with_figures(hint, estimate, modelled=True), details=details)
        for hint, (estimate, details) in zip(impressions, found, strict=True)
    ]


def first_impressions(view: RowsView, moves: Iterable[Card]) -> list[Hint]:
    """The reasons and what is certain, which need no search."""
    offered, found = {choice.move.value: choice for choice in view.scene().choices}, []
    for move in moves:
        possible, reason = _explained(view, move)
        certain = possible.certain if possible else None
        found.append(Hint(offered[move], reason, None, None if certain is None else float(certain)))
    return found


def _sampled(view: RowsView, budget: Budget | None, rng: Random) -> list[Estimate]:
    found = estimates(view, sampling.play_outs, budget or _WITHOUT_SIMULATOR, rng)
    chances = sampling.take_chances(view, rng)
    return [replace(estimate, take_chance=chances[move]) for move, estimate in found.items()]


def _with_figures(hint: Hint, estimate: Estimate, modelled: bool) -> Hint:
    """A card's `take_chance` is 0 or 1 only if that is certain."""
    chance = estimate.take_chance
    if hint.take_chance is not None:
        chance = hint.take_chance
    elif hint.choice.move.kind == "play":
        chance = min(max(chance, _UNLIKELY), 1 - _UNLIKELY)
        chance = _tempered(chance) if modelled else chance
    return replace(hint, estimate=replace(estimate, take_chance=chance), take_chance=chance)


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
