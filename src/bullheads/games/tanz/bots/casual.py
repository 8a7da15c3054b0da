"""A sensible beginner: it plays what would cost least if nobody came between, and buys when all is dear."""

from random import Random

from bullheads.bots.bot import owed_moves
from bullheads.engine.cards import Card
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.tanz.rules.turn import HIGHEST
from bullheads.games.tanz.rules.view import TanzView

_TOO_DEAR = 5  # points, from which it would rather buy
_USUAL_BUY = 2


class CasualBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Move:
        moves, view = list(owed_moves(view)), TanzView.of(view)
        self._rng.shuffle(moves)  # so that chance decides between equals
        best = min(
            (move for move in moves if move.kind in ("play", "keep")), key=lambda m: _risk(view, m.value)
        )
        if view.may_buy and _risk(view, best.value)[0] >= _TOO_DEAR:
            return Move(best.seat, "buy", min(_USUAL_BUY, view.may_buy))
        return best


def _risk(view: TanzView, tile: Card) -> tuple[int, int]:
    """What the seat's tiles would cost with this one, and the gap that it leaves for others."""
    prospects = view.prospects([*view.picks, tile])
    gap = (int(tile) - int(prospects[tile].landing.behind[-1])) % HIGHEST
    return sum(prospect.points for prospect in prospects.values()), gap
