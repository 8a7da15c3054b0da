"""Whether a card can take a row and whether it can get by, found by trying the lower cards one by one.

That serves for any way of placing. It gives up on a turn with too many ways to go, and then says both.
"""

from bullheads.engine.cards import Card, Cards
from bullheads.games.rows.rules.jokers import Joker, end_in_tenths
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.known import knows

_STEPS = 1200
_BOTH = frozenset({True, False})

Rows = tuple[Cards, ...]


def outcomes(view: RowsView, card: Card) -> frozenset[bool]:
    """A joker takes a row only if it must."""
    rules, unseen = view.rules, view.unseen
    others = [seat for seat in range(rules.players) if seat != view.seat]
    hidden = [seat for seat in others if len(view.known[seat]) < view.hand_sizes[seat]]
    owners: dict[Card, int | None] = dict.fromkeys(unseen if hidden else ())
    owners.update((known, seat) for seat in others for known in view.known[seat])
    lower = sorted(other for other in owners if other < card)
    if knows(rules) and _is_safe(rules, view.rows, card, min(len(lower), len(others))):
        return frozenset({False})
    forced = {seat for seat in others if seat not in hidden and view.known[seat][-1] < card}
    # Of the wholly hidden hands, so many must play lower.
    least = sum(not view.known[seat] for seat in hidden) - sum(other > card for other in unseen)
    found: set[bool] = set()
    # The rows, the next lower card to try, the known hands that have played, and how many hidden ones have.
    ways: list[tuple[Rows, int, frozenset[int], int]] = [(view.rows, 0, frozenset(), 0)]
    for rows, first, seats, strangers in ways:
        if forced <= seats and strangers >= least:
            found.add(rules.landing(rows, card).takes)
        if len(found) == 2 or len(ways) > _STEPS:
            return _BOTH
        for index, other in enumerate(lower[first:], first + 1):
            owner = owners[other]
            if owner is None and strangers < len(hidden):
                ways += [(after, index, seats, strangers + 1) for after in _placed(rules, rows, other)]
            elif owner is not None and owner not in seats:
                ways += [(after, index, seats | {owner}, strangers) for after in _placed(rules, rows, other)]
    return frozenset(found)


def _is_safe(rules: RowsRules, rows: Rows, card: Card, before: int) -> bool:
    """Whether too few cards can come before it to matter, where a row accepts any card above its end."""
    free = [rules.free_places(index, row) for index, row in enumerate(rows)]
    if isinstance(card, Joker):
        return sum(free) > before
    raised = 9 * before if rules.deck.named else 0
    return min(free) > before and min(map(end_in_tenths, rows)) + raised < 10 * int(card)


def _placed(rules: RowsRules, rows: Rows, card: Card) -> list[Rows]:
    """The rows after a card, for each choice that its player may have."""
    row = rules.row_for(rows, card)
    return [rules.placed(rows, card, index) for index in (range(len(rows)) if row is None else (row,))]
