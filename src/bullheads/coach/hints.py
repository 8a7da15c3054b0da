"""Advice for one seat's decision. It is made from that seat's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import NamedTuple, TypeAlias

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
class Details:
    """What a search knows of a move beyond its estimate."""

    doubt: float  # the standard error of how far its lead is behind the best move's, on the same guesses
    worth: float  # its lead, corrected for what it does to win the whole game
    now: float | None = None  # the part of its bulls that comes in this turn
    by_seat: Scores = ()  # the deal's scores, as far ahead as they can be told apart
    wins_race: bool = False


class Why(NamedTuple):
    """How a move compares with the best, or the best with the runner-up."""

    cause: str  # its name, for counting
    text: Text


@dataclass(frozen=True, slots=True)
class Hint:
    choice: Choice
    reason: Text | None  # from the position alone
    estimate: Estimate | None = None  # None in a first impression, which needs no search
    take_chance: float | None = None  # of a row in this turn: 0 or 1 only if that is certain
    details: Details | None = None
    why: Why | None = None


Hints: TypeAlias = Sequence[Hint]  # best first


def choices(view: View) -> dict[Move, Choice]:
    return {choice.move: choice for choice in view.scene().choices}


def estimates(view: View, play_outs: PlayOuts, budget: Budget, rng: Random) -> dict[Move, Estimate]:
    """Every legal move on the same guesses, best first. Play-outs do not tell a chance of taking a row."""
    return _ranked(view, _results(view, play_outs, budget, rng))


def searched_hints(view: View, play_outs: PlayOuts, budget: Budget, rng: Random) -> list[Hint]:
    """Those estimates, with their details."""
    results, offered = _results(view, play_outs, budget, rng), choices(view)
    ranked, found = _ranked(view, results), []
    best = results[next(iter(ranked))]
    for move, estimate in ranked.items():
        gaps, pairs = Mean(), zip(best, results[move], strict=True)
        gaps.add([lead(view.rules, one, move.seat) - lead(view.rules, own, move.seat) for one, own in pairs])
        worth = estimate.lead + fmean(race_bonus(view, scores, move.seat) for scores in results[move])
        details = Details(gaps.error, worth, by_seat=tuple(map(fmean, zip(*results[move], strict=True))))
        found.append(Hint(offered[move], offered[move].preview, estimate, details=details))
    return found


def _results(view: View, play_outs: PlayOuts, budget: Budget, rng: Random) -> dict[Move, list[Scores]]:
    moves, rounds = owed_moves(view), Rounds(budget, least=2)
    results = {move: list[Scores]() for move in moves}
    while guesses := rounds.next(len(moves)):
        for move, more in zip(moves, play_outs(view, moves, guesses, rng), strict=True):
            results[move] += more
    return results


def _ranked(view: View, results: dict[Move, list[Scores]]) -> dict[Move, Estimate]:
    found, worths = {}, {}
    for move, endings in results.items():
        bulls, leads, seat = Mean(), Mean(), move.seat
        bulls.add([scores[seat] - view.scores[seat] for scores in endings])
        leads.add([lead(view.rules, scores, seat) for scores in endings])
        worths[move] = leads.value + fmean(race_bonus(view, scores, seat) for scores in endings)
        gained = leads.value - lead(view.rules, view.scores, seat)
        found[move] = Estimate(move.value, bulls.value, bulls.error, gained, 0)
    return {move: found[move] for move in sorted(found, key=lambda move: -worths[move])}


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
