"""A guess at whose cards are whose, where a position says only that they are in other hands."""

from bullheads.engine.cards import Cards
from bullheads.games.rows.rules.view import RowsView


def spread_hands(view: RowsView) -> tuple[Cards, ...]:
    """`view.known`, with those cards dealt round the other seats. It serves estimates, and proves nothing."""
    loose = view.unseen if view.pool else _picked_up_again(view)
    if not loose:
        return view.known
    hands = [list(cards) for cards in view.known]
    room = {seat: size - len(hands[seat]) for seat, size in enumerate(view.hand_sizes) if seat != view.seat}
    owners = (seat for place in range(max(room.values())) for seat in room if place < room[seat])
    for card, seat in zip(loose, owners, strict=False):
        hands[seat].append(card)
    if view.pool and view.seat is not None:
        hands[view.seat] = list(view.hand)
    return tuple(tuple(sorted(cards)) for cards in hands)


def _picked_up_again(view: RowsView) -> Cards:
    """In Take A Number: as many of the remembered cards as the #-piles have no room for, from low to high."""
    rules, seen = view.rules, view.seen
    if not (seen and rules.variant.takings.own_rows):
        return ()
    lying = sum(map(len, (*view.rows, *view.own_rows, view.taken))) + sum(map(bool, view.revealed))
    count = len(seen) - max(rules.cards_dealt - lying - sum(view.hand_sizes), 0)
    return tuple(seen[(2 * step + 1) * len(seen) // (2 * count)] for step in range(count))
