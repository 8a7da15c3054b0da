"""Which cards of 11 nimmt! fit a pile."""

from bullheads.engine.cards import Card, Cards
from bullheads.engine.moves import Move, move_maker
from bullheads.games.prime_deck import DECK, HIGHEST

REACH = 10  # how far above a pile's top card one turn may go
BULL_CARDS = 10
EARNS_BULL_CARD = 3  # cards in a pile that is taken


def gap(top: Card, card: Card) -> int:
    """How far the card lies above the top card, where 1 follows 100."""
    return (int(card) - int(top)) % HIGHEST


def above(top: Card, steps: int) -> int:
    return (int(top) + steps - 1) % HIGHEST + 1


_FOLLOWING = {top: tuple(above(top, steps) for steps in range(1, REACH + 1)) for top in DECK.cards}


def fitting(top: Card, reach: int = REACH) -> Cards:
    """All the cards that fit on this one, in the order in which they can be played."""
    return _FOLLOWING[top][:reach]


def turn_moves(
    seat: int, hand: Cards, piles: tuple[Cards, ...], reach: tuple[int, ...], has_played: bool
) -> tuple[Move, ...]:
    """The legal moves of the seat whose turn it is: its plays, and then its takes or the end of its turn."""
    play, take, held = move_maker(seat, "play"), move_maker(seat, "take"), set(hand)
    plays = [
        play(card, pile[-1])
        for pile, steps in zip(piles, reach, strict=True)
        for card in fitting(pile[-1], steps)
        if card in held
    ]
    if has_played:
        return (*plays, move_maker(seat, "done")())
    return (*plays, *[take(pile[-1]) for pile in piles])
