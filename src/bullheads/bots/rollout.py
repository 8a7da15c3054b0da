"""A bot that guesses the hidden hands, and plays each choice out at random on every guess."""

import time
from random import Random

from bullheads.bots.budget import Budget
from bullheads.bots.owed import owed_moves
from bullheads.rules.moves import Move
from bullheads.rules.view import View
from bullheads.sim.chance import seeded
from bullheads.sim.playouts import OTHERS, OWN, play_outs
from bullheads.sim.state import Array

USUAL_GUESSES = 1000
_FIRST_GUESSES = 8


class RolloutBot:
    def __init__(self, rng: Random, budget: Budget | None = None) -> None:
        self._rng = rng
        self._budget = budget or Budget(guesses=USUAL_GUESSES)

    def choose(self, view: View) -> Move:
        moves = owed_moves(view)
        if len(moves) == 1:
            return moves[0]
        sums = self._search(view)
        fewer = sums[:, OTHERS] - (view.rules.players - 1) * sums[:, OWN]
        return moves[int(fewer.argmin() if view.rules.variant.most_wins else fewer.argmax())]

    def _search(self, view: View) -> Array:
        chance, began = seeded(self._rng.getrandbits(64)), time.perf_counter()
        done = self._budget.guesses or _FIRST_GUESSES
        sums = play_outs(view, done, chance)
        # Each round is sized by the pace so far, to use half of the time that is left.
        while (left := self._budget.seconds - (spent := time.perf_counter() - began)) > 0:
            more = min(int(done * left / max(spent, 1e-6) / 2), 8 * done)
            if more < done / 16:
                break
            sums += play_outs(view, more, chance)
            done += more
        return sums
