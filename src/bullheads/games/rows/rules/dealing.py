"""How the cards of the row games come into the hands: shuffled, passed on, or guessed from a view."""

from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING

from bullheads.engine.cards import Card, Cards
from bullheads.engine.deal import Deal
from bullheads.engine.dealing import Dealt
from bullheads.engine.errors import InvalidDeal
from bullheads.games.rows.rules.jokers import Joker
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import Text

if TYPE_CHECKING:
    from bullheads.games.rows.rules.setup import RowsRules


def with_a_joker_each(rules: "RowsRules", rng: Random) -> Dealt:
    deck, more = rules.deck, rules.variant.hand_size - 1
    rows = rng.sample(range(1, deck.size + 1), len(rules.variant.row_lengths))
    jokers = rng.sample(deck.named, rules.players)
    rest = rng.sample([card for card in deck.cards if card not in (*rows, *jokers)], rules.players * more)
    hands = ((joker, *rest[seat * more : (seat + 1) * more]) for seat, joker in enumerate(jokers))
    return Dealt(tuple(rows), tuple(tuple(sorted(hand)) for hand in hands))


def passed_on(deal: Deal) -> Dealt:
    """A finished deal's rows, with its hands one seat further on. Everyone saw each card being played."""
    hands: list[list[Card]] = [[] for _ in deal.hands]
    for move in deal.moves:
        if move.kind == "play":
            hands[(move.seat + 1) % len(hands)].append(move.value)
    return Dealt(deal.start, tuple(tuple(sorted(hand)) for hand in hands))


def guessed_hands(view: RowsView, rng: Random) -> tuple[Cards, ...]:
    hands = [list(view.hand if seat == view.seat else known) for seat, known in enumerate(view.known)]
    unseen = list(view.unseen)
    if view.rules.deck.named and view.start:
        # Everyone was dealt a joker, so whoever has shown none still holds one.
        shown = {move.seat for move in view.moves if isinstance(move.value, Joker)}
        jokers = [card for card in unseen if isinstance(card, Joker)]
        rng.shuffle(jokers)
        for seat, hand in enumerate(hands):
            if seat not in shown and len(hand) < view.hand_sizes[seat] and jokers:
                hand.append(jokers.pop())
                unseen.remove(hand[-1])
    drawn = rng.sample(unseen, sum(view.hand_sizes) - sum(map(len, hands)))
    for hand, size in zip(hands, view.hand_sizes, strict=True):
        hand.extend(drawn.pop() for _ in range(size - len(hand)))
    return tuple(tuple(sorted(hand)) for hand in hands)


def check_opening(rows: Iterable[Card]) -> None:
    for card in rows:
        if isinstance(card, str):
            raise InvalidDeal(Text("A row is opened with a number, not with joker %(card)s.", card=card))
