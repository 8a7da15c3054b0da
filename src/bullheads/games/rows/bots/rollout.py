"""A bot that guesses the hidden hands, and plays each choice out at random on every guess."""

from random import Random

import numpy as np

from bullheads.bots.advice import Estimate
from bullheads.bots.bot import owed_moves
from bullheads.bots.budget import USUAL_GUESSES, Budget, Rounds
from bullheads.compiled.chance import seeded
from bullheads.engine.cards import Card
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.playouts import OTHERS, OWN, SQUARES, TAKES, play_outs
from bullheads.games.rows.sim.vectors import LANES


class RolloutBot:
    def __init__(self, rng: Random, budget: Budget | None = None) -> None:
        self._rng = rng
        self._budget = budget or Budget(guesses=USUAL_GUESSES)

    def choose(self, view: View) -> Move:
        moves, view = owed_moves(view), RowsView.of(view)
        return moves[0] if len(moves) == 1 else moves[view.choices.index(self.advise(view)[0].move)]

    def advise(self, view: RowsView) -> list[Estimate]:
        moves, chance = owed_moves(view), seeded(self._rng.getrandbits(64))
        if done := self._budget.guesses:
            sums = play_outs(view, done, chance)
        else:
            rounds, sums = Rounds(self._budget, LANES, 2**16), np.zeros((len(moves), 4), np.int64)
            while guesses := rounds.next(len(moves)):
                sums, done = sums + play_outs(view, guesses, chance), done + guesses
        sign, others = -1 if view.rules.variant.most_wins else 1, view.rules.players - 1
        estimates = [
            Estimate._of(move.value, done, s[OWN], s[SQUARES], sign * (s[OTHERS] / others - s[OWN]), s[TAKES])
            for move, s in zip(moves, sums.tolist(), strict=True)
        ]
        return sorted(
            estimates, key=lambda estimate: (not _wins_the_race(view, estimate.move), -estimate.lead)
        )


def _wins_the_race(view: RowsView, choice: Card) -> bool:
    """Play-outs know nothing of the target."""
    if view.seat is None or view.decision != "row":
        return False
    total = view.totals[view.seat] + view.scores[view.seat]
    return view.rules.wins_race(total + view.rules.deck.bulls(view.rows[int(choice)]))
