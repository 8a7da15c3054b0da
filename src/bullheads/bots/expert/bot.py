"""The `expert` bot."""

from random import Random

import numpy as np

from bullheads.bots.advice import Estimate
from bullheads.bots.budget import USUAL_GUESSES, Allowance, Budget
from bullheads.bots.expert.search import Search
from bullheads.bots.expert.trials import BULLS, LEAD, TAKES
from bullheads.bots.owed import owed_moves
from bullheads.rules.moves import Move
from bullheads.rules.view import View


class ExpertBot:
    """With an empty budget it plays its trained policy, and neither searches nor reads the opponents."""

    def __init__(self, rng: Random, budget: Budget | None = None) -> None:
        self._rng = rng
        self._budget = budget or Budget(guesses=USUAL_GUESSES)

    def choose(self, view: View) -> Move:
        moves = owed_moves(view)
        if len(moves) == 1:
            return moves[0]
        allowance = Allowance(self._budget) if self._budget != Budget() else None
        return moves[Search(view, self._rng, read=bool(allowance)).best(allowance)]

    def advise(self, view: View) -> list[Estimate]:
        """Every choice on the same guesses, best first."""
        moves, allowance = owed_moves(view), Allowance(self._budget)
        search, sums, squares = Search(view, self._rng), np.zeros((len(moves), 4)), np.zeros(len(moves))
        while not (search.exact and search.guesses) and (guesses := allowance.next_round(len(moves))):
            results = search.guess(1 if search.exact else guesses)
            sums += results.sum(axis=0)
            squares += (results[..., BULLS] ** 2).sum(axis=0)
        return [
            Estimate._of(
                moves[i].value, search.guesses, sums[i, BULLS], squares[i], sums[i, LEAD], sums[i, TAKES]
            )
            for i in np.argsort(-search.standing()[0], kind="stable")
        ]
