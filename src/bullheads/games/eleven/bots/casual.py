"""A sensible opponent: it plays whatever sheds most, and takes a pile only when nothing fits."""

from random import Random

from bullheads.bots.bot import owed_moves
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.eleven.rules.piles import EARNS_BULL_CARD, fitting, gap
from bullheads.games.eleven.rules.view import ElevenView
from bullheads.games.prime_deck import DECK

# In bulls, on top of a card's own.
PER_CARD = 2  # as it takes a turn to get rid of
FIRST_BULL_CARD = 12  # each further one is worth half as much as the last


class CasualBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Move:
        moves, view = list(owed_moves(view)), ElevenView.of(view)
        self._rng.shuffle(moves)  # so that chance decides between equals
        if plays := [move for move in moves if move.kind == "play"]:
            return max(plays, key=lambda move: _shed(view, move))
        return moves[0] if view.played_on else min(moves, key=lambda move: _cost(view, move))


def _shed(view: ElevenView, move: Move) -> int:
    """What the card sheds, with those that can follow it on its pile in this turn."""
    if not view.bull_cards[move.seat]:
        return DECK.bulls(move.value)
    top, reach = next((p[-1], r) for p, r in zip(view.rows, view.reach, strict=True) if p[-1] == move.on)
    run = [card for card in fitting(top, reach)[gap(top, move.value) - 1 :] if card in view.hand]
    return DECK.bulls(run) + PER_CARD * len(run)


def _cost(view: ElevenView, move: Move) -> float:
    pile = next(pile for pile in view.rows if pile[-1] == move.value)
    gain = FIRST_BULL_CARD >> view.bull_cards[move.seat] if len(pile) >= EARNS_BULL_CARD else 0
    return DECK.bulls(pile) + PER_CARD * len(pile) - gain
