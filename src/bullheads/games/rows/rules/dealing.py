"""The cards as dealt, which are all the chance that there is in a deal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from bullheads.engine.errors import InvalidDeal
from bullheads.engine.moves import Move
from bullheads.games.rows.rules.cards import Card, Cards, as_card
from bullheads.games.rows.rules.jokers import Joker
from bullheads.games.rows.rules.setup import Rules
from bullheads.text import Text


@dataclass(frozen=True, slots=True)
class Dealt:
    """The card that opens each row, and each seat's hand."""

    rows: Sequence[Card]
    hands: Sequence[Sequence[Card]]


NOTHING = Dealt((), ())  # for a deal whose cards are drafted, or passed on from the deal before


def shuffle(rules: Rules, rng: Random) -> Dealt:
    size, rows = rules.variant.hand_size, len(rules.variant.row_lengths)
    if rules.deck.jokers:
        return _with_a_joker_each(rules, rng)
    cards = rng.sample(rules.deck.cards, rules.players * size + rows)
    hands = (cards[seat * size : (seat + 1) * size] for seat in range(rules.players))
    return Dealt(tuple(cards[-rows:]), tuple(tuple(sorted(hand)) for hand in hands))


def _with_a_joker_each(rules: Rules, rng: Random) -> Dealt:
    deck, more = rules.deck, rules.variant.hand_size - 1
    rows = rng.sample(range(1, deck.size + 1), len(rules.variant.row_lengths))
    jokers = rng.sample(deck.jokers, rules.players)
    rest = rng.sample([card for card in deck.cards if card not in (*rows, *jokers)], rules.players * more)
    hands = ((joker, *rest[seat * more : (seat + 1) * more]) for seat, joker in enumerate(jokers))
    return Dealt(tuple(rows), tuple(tuple(sorted(hand)) for hand in hands))


def passed_on(rules: Rules, rows: Sequence[Card], moves: Iterable[Move]) -> Dealt:
    """A finished deal's rows, with its hands one seat further on. Everyone saw each card being played."""
    hands: list[list[Card]] = [[] for _ in range(rules.players)]
    for move in moves:
        if move.kind == "play":
            hands[(move.seat + 1) % rules.players].append(move.value)
    return Dealt(tuple(rows), tuple(tuple(sorted(hand)) for hand in hands))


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
        if card not in rules.deck:
            raise InvalidDeal(rules.deck.lacks(card))
    card, count = Counter(cards).most_common(1)[0]
    if count > 1:
        raise InvalidDeal(Text("Card %(card)s is dealt more than once.", card=card))
    hands = tuple(tuple(sorted(_plain(hand))) for hand in dealt.hands)
    check_opening(dealt.rows)
    for seat, hand in enumerate(hands if rules.deck.jokers else ()):
        if not isinstance(hand[0], Joker):
            raise InvalidDeal(Text("Seat %(seat)s must be dealt a joker.", seat=seat))
    return Dealt(_plain(dealt.rows), hands)


def _plain(cards: Iterable[Card]) -> Cards:
    return tuple(filter(None, map(as_card, cards)))


def check_opening(rows: Iterable[Card]) -> None:
    for card in rows:
        if isinstance(card, str):
            raise InvalidDeal(Text("A row is opened with a number, not with joker %(card)s.", card=card))
