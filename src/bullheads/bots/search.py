"""A search for any game: guess the hidden cards, and play each move out to the end of the deal."""

from collections.abc import Callable, Sequence
from math import hypot, sqrt
from random import Random
from typing import TypeAlias

from bullheads.bots.bot import Bot, RandomBot, owed_moves
from bullheads.bots.budget import USUAL_GUESSES, Budget, Rounds
from bullheads.engine.deal import Deal
from bullheads.engine.events import Unheard
from bullheads.engine.moves import Move
from bullheads.engine.rules import Rules
from bullheads.engine.view import View

Scores: TypeAlias = Sequence[float]  # of one deal, by seat. A play-out that stops early estimates them.
# For each of these moves, the scores on each of so many guesses. All the moves meet the same guesses.
PlayOuts: TypeAlias = Callable[[View, Sequence[Move], int, Random], Sequence[Sequence[Scores]]]
Chooser: TypeAlias = Callable[[Deal, Random], Move]  # the next move of a play-out

_USUAL_MOVES = 10_000  # in all the play-outs for one decision, as games differ greatly in length
_CLEARLY_BEHIND = 2.5  # standard errors
_FEW_GUESSES = 8  # fewer say too little about the spread to drop a move


def _any_move(deal: Deal, rng: Random) -> Move:
    return rng.choice(deal.legal_moves(deal.waiting_for[0]))


def played_out(deal: Deal, rng: Random, choose: Chooser = _any_move) -> Deal:
    """The deal's end if everyone plays on in that way."""
    events = Unheard()
    while deal.waiting_for:
        deal = deal.apply(choose(deal, rng), events)
    return deal


def random_play_outs(
    view: View, moves: Sequence[Move], guesses: int, rng: Random, choose: Chooser = _any_move
) -> list[list[Scores]]:
    results: list[list[Scores]] = [[] for _ in moves]
    for _ in range(guesses):
        deal, seed = view.rules.guess(view, rng), rng.getrandbits(32)
        for move, scores in zip(moves, results, strict=True):
            # The same choices for the others, as far as can be, so that the luck of the moves cancels.
            scores.append(played_out(deal.apply(move, Unheard()), Random(seed), choose).scores)
    return results


def lead(rules: Rules, scores: Sequence[float], seat: int) -> float:
    """By how much the seat does better than the others' mean."""
    above = scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)
    return above if rules.variant.most_wins else -above


class Mean:
    """A running mean, with its standard error."""

    def __init__(self) -> None:
        self.count, self._sum, self._squares = 0, 0.0, 0.0

    def add(self, values: Sequence[float]) -> None:
        self.count += len(values)
        self._sum += sum(values)
        self._squares += sum(value * value for value in values)

    @property
    def value(self) -> float:
        return self._sum / self.count

    @property
    def error(self) -> float:
        return sqrt(max(self._squares / self.count - self.value**2, 0) / max(self.count - 1, 1))


class SearchBot:
    """It plays the move with the best lead. With an empty budget, the `quick` bot moves for it."""

    def __init__(
        self,
        rng: Random,
        budget: Budget | None = None,
        play_outs: PlayOuts = random_play_outs,
        quick: Callable[[Random], Bot] = RandomBot,
    ) -> None:
        self._rng, self._budget, self._play_outs, self._quick = rng, budget, play_outs, quick(rng)

    def choose(self, view: View) -> Move:
        if self._budget == Budget():
            return self._quick.choose(view)
        leads = {move: Mean() for move in owed_moves(view)}
        rounds = Rounds(self._budget or self._usual_budget(view), least=1)
        best = next(iter(leads))
        while len(leads) > 1 and (guesses := rounds.next(len(leads))):
            results = self._play_outs(view, list(leads), guesses, self._rng)
            for (move, mean), scores in zip(leads.items(), results, strict=True):
                mean.add([lead(view.rules, each, move.seat) for each in scores])
            best = max(leads, key=lambda move: leads[move].value)
            leads = self._contenders(view, leads, best)
        return best

    def _contenders(self, view: View, leads: dict[Move, Mean], best: Move) -> dict[Move, Mean]:
        """The moves that are worth further guesses."""
        return {move: mean for move, mean in leads.items() if not _clearly_behind(mean, leads[best])}

    def _usual_budget(self, view: View) -> Budget:
        length = len(played_out(view.rules.guess(view, self._rng), self._rng).moves) - len(view.moves)
        return Budget(guesses=min(max(_USUAL_MOVES // (length * len(view.legal_moves)), 2), USUAL_GUESSES))


def _clearly_behind(mean: Mean, best: Mean) -> bool:
    margin = _CLEARLY_BEHIND * hypot(mean.error, best.error)
    return mean.count >= _FEW_GUESSES and best.value - mean.value > margin
