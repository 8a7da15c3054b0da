"""The yardstick: any card, but the best row."""

from random import Random

from bullheads.bots.owed import owed_moves
from bullheads.engine.moves import Move
from bullheads.engine.view import View


class RandomBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Move:
        moves = owed_moves(view)
        if view.decision != "row":
            return self._rng.choice(moves)
        best, bulls = max if view.rules.variant.most_wins else min, view.rules.deck.bulls
        return moves[best(range(len(moves)), key=lambda row: (view.would_take(row), bulls(view.rows[row])))]
