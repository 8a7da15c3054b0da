"""The check with which every bot starts."""

from bullheads.engine.errors import OutOfTurn
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.text import Text


def owed_moves(view: View) -> tuple[Move, ...]:
    if moves := view.legal_moves:
        return moves
    raise OutOfTurn(Text("A bot was asked to move for a seat that owes no move."))
