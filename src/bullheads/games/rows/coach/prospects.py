"""What can possibly become of a card in this turn, whatever the others hold and choose."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from bullheads.engine.cards import Card, Cards
from bullheads.games.rows.coach import exploring
from bullheads.games.rows.rules.jokers import Joker
from bullheads.games.rows.rules.view import RowsView

_Zone = tuple[bool, bool]  # a card is too low for every row; it lands in our row before our card


@dataclass(frozen=True, slots=True)
class Prospects:
    """Each set holds True if the card can take a row, and False if it can get by."""

    usual: frozenset[bool]
    upset: frozenset[bool]  # when a lower card is too low, and takes a row of its player's choice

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
    return not view.rules.variant.placing.both_ends and not any(isinstance(c, Joker) for c in in_play)


def prospects(view: RowsView, card: Card) -> Prospects:
    cut_short = frozenset({False} if _race_may_end_first(view, card) else ())
    if not follows_gaps(view, card):
        return Prospects(exploring.outcomes(view, card), cut_short)
    ends, lengths = [row[-1] for row in view.rows], view.rules.variant.row_lengths
    lowest, unseen = min(*ends, card), view.unseen
    arrivals = cache(lambda floor: _arrivals(view, unseen, lowest, floor, card))

    def outcomes(gone: int | None) -> frozenset[bool]:
        below = [(end, row) for row, end in enumerate(ends) if end < card and row != gone]
        floor, row = max(below, default=(0, gone))
        counts = {count for upset, count in arrivals(floor) if upset == (gone is not None)}
        if row is None:
            return frozenset(True for _ in counts)
        # A row that is taken starts again below the card, so only the count of its cards matters.
        lying = len(view.rows[row]) if below else 0
        return frozenset((lying + count) % lengths[row] == 0 for count in counts)

    upset = frozenset[bool]().union(*map(outcomes, range(len(ends))))
    return Prospects(outcomes(None), upset | cut_short)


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
    totals = (total + score for total, score in zip(view.totals, view.scores, strict=True))
    return any(rules.wins_race(total + most) for seat, total in enumerate(totals) if seat != view.seat)
