"""What can possibly become of a card in this turn, whatever the others hold and choose."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from bullheads.engine.cards import Card, Cards
from bullheads.games.rows.coach import exploring
from bullheads.games.rows.rules.jokers import Joker
from bullheads.games.rows.rules.placing import Placing
from bullheads.games.rows.rules.view import RowsView

_Zone = tuple[bool, bool]  # a card is too low for every row; it lands in our row before our card


@dataclass(frozen=True, slots=True)
class Prospects:
    """Each set holds True if the card can take a row, and False if it can get by."""

    usual: frozenset[bool]
    upset: frozenset[bool]  # when a lower card is too low, and takes a row of its player's choice
    counts: tuple[int, ...] = ()  # of cards in the gap below it, with which it usually takes the row

    @property
    def certain(self) -> bool | None:
        """Whether it takes a row, if that is settled."""
        outcomes = self.usual | self.upset
        return next(iter(outcomes)) if len(outcomes) == 1 else None


def held_by_others(view: RowsView) -> Cards:
    """The cards that an opponent may hold, rising."""
    others = [seat for seat in range(view.rules.players) if seat != view.seat]
    cards = {card for seat in others for card in view.known[seat]}
    if any(len(view.known[seat]) < view.hand_sizes[seat] for seat in others):
        cards.update(view.unseen)
    return tuple(sorted(cards))


def follows_gaps(view: RowsView, card: Card) -> bool:
    """Whether it is enough to count the cards between this one and the end below it."""
    in_play = (card, *(row[-1] for row in view.rows), *held_by_others(view)[:1])
    return type(view.rules.variant.placing) is Placing and not any(isinstance(c, Joker) for c in in_play)


def prospects(view: RowsView, card: Card) -> Prospects:
    cut_short = frozenset({False} if _race_may_end_first(view, card) else ())
    if not follows_gaps(view, card):
        return Prospects(exploring.outcomes(view, card), cut_short)
    rules, ends, held = view.rules, [row[-1] for row in view.rows], held_by_others(view)
    lowest, unseen = min(*ends, card), view.unseen
    arrivals = cache(lambda floor: _arrivals(view, unseen, lowest, floor, card))

    def outcomes(gone: int | None) -> dict[int, bool]:
        """Whether it takes, by the count of cards in the gap, if a card that is too low takes row `gone`."""
        floor = max((end for row, end in enumerate(ends) if end < card and row != gone), default=0)
        gap, found = [other for other in held if floor < other < card], {}
        for count in sorted(count for upset, count in arrivals(floor) if upset == (gone is not None)):
            rows = view.rows
            # Only their number matters, so the lowest cards stand for all.
            for other in sorted({*gap[:count], *held[: gone is not None]}):
                row = rules.landing(rows, other, gone).row
                assert row is not None
                rows = rules.placed(rows, other, row)
            found[count] = rules.landing(rows, card).takes
        return found

    usual, upset = outcomes(None), (takes for row in range(len(ends)) for takes in outcomes(row).values())
    return Prospects(frozenset(usual.values()), cut_short.union(upset), tuple(filter(usual.get, usual)))


def _arrivals(
    view: RowsView, unseen: tuple[Card, ...], lowest: Card, floor: Card, card: Card
) -> set[tuple[bool, int]]:
    """Each way that the others can pick: whether one is too low, and how many lie in the gap."""

    def zone(other: Card) -> _Zone:
        return other < lowest, floor < other < card

    pool = Counter(map(zone, unseen))
    others = [seat for seat in range(view.rules.players) if seat != view.seat]
    states = {(False, 0, tuple(pool.values()))}
    for done, seat in enumerate(others, start=1):
        known, later = view.known[seat], len(others) - done
        options: set[tuple[_Zone, int | None]] = {(zone(other), None) for other in known}
        if len(known) < view.hand_sizes[seat]:
            options |= {(kind, index) for index, kind in enumerate(pool)}
        states = {
            # More cards of a zone than there are seats to come make no difference.
            (upset or low, count + lands, tuple(min(n - (i == index), later) for i, n in enumerate(left)))
            for upset, count, left in states
            for (low, lands), index in options
            if index is None or left[index]
        }
    return {(upset, count) for upset, count, _ in states}


def _race_may_end_first(view: RowsView, card: Card) -> bool:
    """Erring towards yes: whether a lower card might win the race, and leave this one unplaced."""
    rules, lower = view.rules, [other for other in held_by_others(view) if other < card]
    if not (rules.race and lower):
        return False
    dearest = sorted(map(rules.deck.bulls, lower))[::-1][: rules.players - 2]
    most = max(map(rules.deck.bulls, view.rows)) + sum(dearest)
    totals = view.running_totals
    return any(rules.wins_race(total + most) for seat, total in enumerate(totals) if seat != view.seat)
