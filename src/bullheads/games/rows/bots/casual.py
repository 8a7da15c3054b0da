"""A sensible opponent: it weighs each card by a few habits, and searches nothing."""

from collections.abc import Sequence
from random import Random

from bullheads.bots.bot import owed_moves
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.rows.bots.habits import HABITS, Habit, draft_cost
from bullheads.games.rows.bots.outlook import Outlook
from bullheads.games.rows.rules.view import RowsView


class CasualBot:
    """Leave out a habit, or the counting of cards, to see what it is worth."""

    def __init__(self, rng: Random, habits: Sequence[Habit] = HABITS, *, count_cards: bool = True) -> None:
        self._rng = rng
        self._habits = habits
        self._count_cards = count_cards

    def choose(self, view: View) -> Move:
        moves, view = list(owed_moves(view)), RowsView.of(view)
        outlook = Outlook(view, count_cards=self._count_cards)
        self._rng.shuffle(moves)  # so that chance decides between equals
        best = max if view.rules.variant.most_wins else min
        return best(moves, key=lambda move: self._bulls(outlook, move))

    def _bulls(self, outlook: Outlook, move: Move) -> float:
        if move.kind == "row":
            return outlook.row_costs[row] if outlook.view.would_take(row := int(move.value)) else 0.0
        if move.kind == "draft":
            return draft_cost(outlook.rules, outlook.view.hand, move.value)
        if move.kind == "keep":
            return outlook.keep_cost(outlook.view.taken, move.value)
        return sum(habit(outlook, move.value) for habit in self._habits)
