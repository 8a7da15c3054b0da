"""The yardstick: any card, but the best row."""

from bullheads.bots.bot import RandomBot, owed_moves
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.rows.rules.view import RowsView


class RandomCardBot(RandomBot):
    def choose(self, view: View) -> Move:
        if view.decision != "row":
            return super().choose(view)
        moves, view = owed_moves(view), RowsView.of(view)
        best, bulls = max if view.rules.variant.most_wins else min, view.rules.deck.bulls
        return moves[best(range(len(moves)), key=lambda row: (view.would_take(row), bulls(view.rows[row])))]
