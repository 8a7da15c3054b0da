"""The `expert` bot."""

from random import Random

import numpy as np

from bullheads.bots.advice import Estimate
from bullheads.bots.bot import owed_moves
from bullheads.bots.budget import USUAL_GUESSES, Budget, Rounds
from bullheads.engine.cards import Card
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.rows.bots.expert.search import Search
from bullheads.games.rows.bots.expert.selfplay import bull_scale
from bullheads.games.rows.bots.expert.trials import BULLS, LEAD, MEASURES, TAKES
from bullheads.games.rows.rules.view import RowsView


class ExpertBot:
    """With an empty budget it plays its trained policy, and neither searches nor reads the opponents."""

    def __init__(self, rng: Random, budget: Budget | None = None) -> None:
        self._rng = rng
        self._budget = budget or Budget(guesses=USUAL_GUESSES)

    def choose(self, view: View) -> Move:
        moves, view = owed_moves(view), RowsView.of(view)
        if len(moves) == 1:
            return moves[0]
        rounds = Rounds(self._budget) if self._budget != Budget() else None
        return moves[Search(view, self._rng, read=bool(rounds), deep=True).best(rounds)]

    def advise(self, view: View) -> list[Estimate]:
        """Every choice on the same guesses, best first."""
        view = RowsView.of(view)
        moves, scale = owed_moves(view), bull_scale(view.rules)
        rounds, search = Rounds(self._budget), Search(view, self._rng, bull_scale=scale)
        sums, squares = np.zeros((len(moves), MEASURES)), np.zeros(len(moves))
        while not (search.exact and search.guesses) and (guesses := rounds.next(len(moves))):
            results = search.guess(1 if search.exact else guesses)
            sums += results.sum(axis=0)
            squares += (results[..., BULLS] ** 2).sum(axis=0)
        return [
            Estimate._of(
                moves[i].value, search.guesses, sums[i, BULLS], squares[i], sums[i, LEAD], sums[i, TAKES]
            )
            for i in np.argsort(-search.standing()[0], kind="stable")
        ]


def ranked_by_policy(view: RowsView) -> list[Card]:
    """The choices, best first, without a search. This is quick even where nothing is compiled."""
    search = Search(view, Random(0), read=False)
    search.best(None)
    return [view.choices[index] for index in np.argsort(-search.standing()[0], kind="stable")]
