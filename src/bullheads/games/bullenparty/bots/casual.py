"""A sensible beginner: it feeds its richest stack in small steps, and bids away what no longer fits."""

from random import Random

from bullheads.bots.bot import owed_moves
from bullheads.engine.cards import Card, Cards
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.bullenparty.rules.pieces import FULL_ROW, ZERO
from bullheads.games.bullenparty.rules.stacks import richest
from bullheads.games.bullenparty.rules.view import PartyView
from bullheads.games.prime_deck import DECK

_SMALL_STEP = 15  # up the richest stack. A card further up waits, unless the game is nearly over.
_WAITING = 0.25  # how often it bids its zero while others are in the round


class CasualBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Move:
        moves, view = owed_moves(view), PartyView.of(view)
        stacks = view.stacks_of(moves[0].seat)
        top = None if (best := richest(stacks)) is None else stacks[best][-1]
        if view.decision == "stack":
            return _stack(view, moves, top)
        if view.decision == "bid":
            if moves[0].value == ZERO and self._waits(view):
                return moves[0]
            return min((move for move in moves if move.value != ZERO), key=lambda m: _worth((m.value,), top))
        worths = {row[0]: _worth(row, top) + prize for row, prize in zip(view.rows, view.prizes, strict=True)}
        spoils = view.turned is not None and _worth((view.turned,), top) < 0
        return (min if spoils else max)(moves, key=lambda move: worths[move.value])

    def _waits(self, view: PartyView) -> bool:
        if any(view.prizes):
            return False
        if len(view.rows) > 1:
            return self._rng.random() < _WAITING
        return bool(view.spare_bull_cards) and (len(view.rows[0]) > FULL_ROW - 3 or self._rng.random() < 0.5)


def _worth(cards: Cards, top: Card | None) -> int:
    return sum(DECK.bulls(card) * (1 if int(card) > int(top or 0) else -1) for card in cards)


def _stack(view: PartyView, moves: tuple[Move, ...], top: Card | None) -> Move:
    """Moves come with the lowest card first, and with new stacks last."""
    rising = [move for move in moves if move.on == top]
    ending = view.last_round or view.draw_size <= 4 * view.rules.players
    if rising and (ending or top is None or int(rising[0].value) - int(top) <= _SMALL_STEP):
        return rising[0]
    aside = [move for move in moves if move.on != top]
    return min(aside, key=lambda move: (DECK.bulls(move.value), _worth((move.value,), top)))
