"""The cards as dealt, which are all the chance that there is in a deal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from bullheads.rules.cards import Card
from bullheads.rules.errors import InvalidDeal
from bullheads.rules.setup import Rules
from bullheads.text import Text


@dataclass(frozen=True, slots=True)
class Dealt:
    """The card that opens each row, and each seat's hand."""

    rows: Sequence[Card]
    hands: Sequence[Sequence[Card]]


def shuffle(rules: Rules, rng: Random) -> Dealt:
    size, rows = rules.variant.hand_size, len(rules.variant.row_lengths)
    cards = rng.sample(rules.deck.cards, rules.players * size + rows)
    hands = (cards[seat * size : (seat + 1) * size] for seat in range(rules.players))
    return Dealt(tuple(cards[-rows:]), tuple(tuple(sorted(hand)) for hand in hands))


def checked(rules: Rules, dealt: Dealt) -> Dealt:
    """The same cards, frozen and with sorted hands, if this game could have dealt them."""
    rows, size = len(rules.variant.row_lengths), rules.variant.hand_size
    if len(dealt.rows) != rows:
        raise InvalidDeal(Text("There must be %(need)s rows, not %(got)s.", need=rows, got=len(dealt.rows)))
    if len(dealt.hands) != rules.players:
        raise InvalidDeal(
            Text("There must be %(need)s hands, not %(got)s.", need=rules.players, got=len(dealt.hands))
        )
    for seat, hand in enumerate(dealt.hands):
        if len(hand) != size:
            raise InvalidDeal(
                Text(
                    "Seat %(seat)s must hold %(need)s cards, not %(got)s.",
                    seat=seat,
                    need=size,
                    got=len(hand),
                )
            )
    cards = [*dealt.rows, *(card for hand in dealt.hands for card in hand)]
    for card in cards:
        if type(card) is not int or card not in rules.deck.cards:
            raise InvalidDeal(
                Text("%(card).40r is not a card from 1 to %(high)s.", card=card, high=rules.deck.size)
            )
    card, count = Counter(cards).most_common(1)[0]
    if count > 1:
        raise InvalidDeal(Text("Card %(card)s is dealt more than once.", card=card))
    return Dealt(tuple(dealt.rows), tuple(tuple(sorted(hand)) for hand in dealt.hands))
