"""The cards as dealt, which are all the chance that there is in a deal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bullheads.engine.cards import Card, Cards, Deck, as_card
from bullheads.engine.errors import InvalidDeal
from bullheads.text import Text


@dataclass(frozen=True, slots=True)
class Dealt:
    """The card that opens each row or pile, each seat's hand, and any draw pile from the top.

    A game that deals more adds fields in a subclass: sequences of cards, or of texts.
    """

    rows: Sequence[Card] = ()
    hands: Sequence[Sequence[Card]] = ()
    draw: Sequence[Card] = ()


NOTHING = Dealt()  # for a deal whose cards follow from the rules, with no shuffle


def split(cards: Sequence[Card], *, players: int, hand_size: int, rows: int) -> Dealt:
    """Shuffled cards as hands, then rows, and then the rest to draw from."""
    held = players * hand_size
    hands = tuple(tuple(sorted(cards[first : first + hand_size])) for first in range(0, held, hand_size))
    return Dealt(tuple(cards[held : held + rows]), hands, tuple(cards[held + rows :]))


def checked(dealt: Dealt, deck: Deck, *, players: int, hand_size: int, rows: int, draw: int = 0) -> Dealt:
    """The same cards, frozen and with sorted hands, if they are so many different cards of the deck."""
    if len(dealt.rows) != rows:
        raise InvalidDeal(_miscounted_rows(rows, len(dealt.rows)))
    if len(dealt.hands) != players:
        raise InvalidDeal(
            Text("There must be %(need)s hands, not %(got)s.", need=players, got=len(dealt.hands))
        )
    for seat, hand in enumerate(dealt.hands):
        if len(hand) != hand_size:
            facts = {"seat": seat, "need": hand_size, "got": len(hand)}
            raise InvalidDeal(Text("Seat %(seat)s must hold %(need)s cards, not %(got)s.", **facts))
    if len(dealt.draw) != draw:
        raise InvalidDeal(
            Text("The draw pile must hold %(need)s cards, not %(got)s.", need=draw, got=len(dealt.draw))
        )
    cards = [*dealt.rows, *(card for hand in dealt.hands for card in hand), *dealt.draw]
    for card in cards:
        if card not in deck:
            raise InvalidDeal(deck.lacks(card))
    card, count = Counter(cards).most_common(1)[0]
    if count > 1:
        raise InvalidDeal(Text("Card %(card)s is dealt more than once.", card=card))
    return Dealt(_plain(dealt.rows), tuple(tuple(sorted(_plain(h))) for h in dealt.hands), _plain(dealt.draw))


def _miscounted_rows(need: int, got: int) -> Text:
    if need == 1:
        return Text("“rows” must hold one card, not %(got)s.", got=got)
    return Text("There must be %(need)s rows, not %(got)s.", need=need, got=got)


def _plain(cards: Iterable[Card]) -> Cards:
    return tuple(filter(None, map(as_card, cards)))
