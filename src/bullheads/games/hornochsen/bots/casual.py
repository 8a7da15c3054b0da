"""A sensible beginner: it takes the rows that gain at once, and otherwise plays one harmless card."""

from random import Random

from bullheads.bots.bot import owed_moves
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.hornochsen.rules.cards import DECK, PLUS_FIVE, SPECIALS, score
from bullheads.games.hornochsen.rules.rows import ROW_LENGTH, TURN_LENGTH, landing, row_of
from bullheads.games.hornochsen.rules.view import HornochsenView

_FEW_ROWS = 3  # with no more than these left, it is time to be rid of specials


class CasualBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Move:
        moves, view = list(owed_moves(view)), HornochsenView.of(view)
        self._rng.shuffle(moves)  # so that chance decides between equals
        return max(moves, key=lambda move: _appeal(view, move))


def _appeal(view: HornochsenView, move: Move) -> float:
    """In points, roughly."""
    if move.kind == "done":
        return 0.5
    index, taken = row_of(view.rows, move), view.taken[move.seat]
    row = view.rows[index]
    cards = (*view.row_specials[index], *row, move.value)
    full = len(row) == ROW_LENGTH
    if move.value not in SPECIALS:
        if full:
            return score(taken + cards) - score(taken)
        # The fuller a row, the likelier that someone else gets it, so it had better be a poor one.
        return min(-DECK.bulls(cards) * len(row) / 8, 0)
    takers = [card for card in view.hand if landing(view.rows, card) == index] if full else []
    if takers and view.played < TURN_LENGTH - 1:
        gain = score((*taken, *cards, max(takers, key=DECK.bulls))) - score(taken)
        if gain > 0:
            return gain
    # Otherwise a +5 goes where it is wasted, and an x2 where it hurts.
    urgency = 2 if len(view.rows) <= _FEW_ROWS else -2 - (move.value == PLUS_FIVE)
    return urgency - DECK.bulls(cards) / 20
