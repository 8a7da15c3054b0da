"""What Bullenparty is played with, beside its cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullheads.engine.cards import Card
from bullheads.engine.dealing import Dealt
from bullheads.games.prime_deck import HIGHEST

ZERO = 0  # as a bid. It is no card of the deck.
LETTERS = "ABCDE"
BULL_CARDS = (4, 4, 4, 5, 5, 5, 6, 6, 7, 7)  # from the top
HAND_SIZE = 5
OPENING_CARDS = 2  # of a row
FULL_ROW = 5


@dataclass(frozen=True, slots=True)
class PartyDealt(Dealt):
    zeros: Sequence[str] = ()  # a letter for each seat
    reshuffle: Sequence[Card] = ()  # every card in play. Discards that are drawn again lie in this order.


def cards_in_play(players: int) -> int:
    return {2: 50, 3: 75}.get(players, HIGHEST)
