"""Advice for one seat's decision. It is made from that seat's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from bullheads.bots.advice import Estimate
from bullheads.bots.bot import owed_moves
from bullheads.bots.budget import Budget, Rounds
from bullheads.bots.search import Mean, PlayOuts, Scores, lead
from bullheads.engine.moves import Move
from bullheads.engine.scene import Choice
from bullheads.engine.view import View
from bullheads.text import Text

_RACE_WON = 50  # bulls of lead


@dataclass(frozen=True, slots=True)
class Hint:
    choice: Choice
    reason: Text | None
    estimate: Estimate | None = None  # None in a first impression, which needs no search
    take_chance: float | None = None  # of a row in this turn: 0 or 1 only if that is certain


Hints: TypeAlias = Sequence[Hint]  # best first


def choices(view: View) -> dict[Move, Choice]:
    return {choice.move: choice for choice in view.scene().choices}


def estimates(view: View, play_outs: PlayOuts, budget: Budget, rng: Random) -> dict[Move, Estimate]:
    """Every legal move on the same guesses, best first. Play-outs do not tell a chance of taking a row."""
    moves, rounds = owed_moves(view), Rounds(budget, least=2)
    means = {move: (Mean(), Mean(), Mean()) for move in moves}
    while guesses := rounds.next(len(moves)):
        for move, results in zip(moves, play_outs(view, moves, guesses, rng), strict=True):
            bulls, leads, races = means[move]
            bulls.add([scores[move.seat] - view.scores[move.seat] for scores in results])
            leads.add([lead(view.rules, scores, move.seat) for scores in results])
            races.add([race_bonus(view, scores, move.seat) for scores in results])
    ranked = sorted(means.items(), key=lambda item: -item[1][1].value - item[1][2].value)
    so_far = lead(view.rules, view.scores, moves[0].seat)
    return {
        move: Estimate(move.value, bulls.value, bulls.error, leads.value - so_far, 0)
        for move, (bulls, leads, _) in ranked
    }


def race_bonus(view: View, scores: Scores, seat: int) -> int:
    """Winning a race cuts the deal's bulls short, which must not count against it."""
    for other, score in enumerate(scores if view.rules.race else ()):
        if view.rules.wins_race(view.totals[other] + score):
            return _RACE_WON if other == seat else -_RACE_WON
    return 0


def percentage(chance: float) -> Text:
    """0% and 100% are kept for what is certain."""
    if 0 < chance < 0.005:
        return Text("<1%%")
    return Text(">99%%") if 0.995 <= chance < 1 else Text("%(share).0f%%", share=100 * chance)
