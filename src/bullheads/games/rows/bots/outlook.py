"""What a careful player works out from their view: the odds for this turn, and what a take would cost."""

from bisect import bisect_left
from functools import cached_property
from math import comb

from bullheads.engine.cards import Card, Cards
from bullheads.games.rows.rules.takings import Holding
from bullheads.games.rows.rules.view import RowsView

# Rough guesses for Take A Number.
_PER_CARD_PICKED_UP = 0.5  # bulls on top of its own, for putting off the end of the deal
_BREAK_RISK = 0.8  # the chance of losing a #-row that ends on the highest card
_LOST_ROOM = 3.0  # bulls for having no room left above such a #-row


class Outlook:
    """It assumes that the others pick at random, and looks no further than this turn."""

    def __init__(self, view: RowsView, *, count_cards: bool) -> None:
        if view.seat is None:
            raise ValueError("A watcher has no move to make.")
        self.view, self.seat, self.rules = view, view.seat, view.rules
        self._count_cards = count_cards

    @cached_property
    def _strangers(self) -> Cards:
        """The cards that might be in another hand."""
        if self._count_cards:
            return self.view.unseen
        in_sight = set(self.view.hand).union(*self.view.rows)
        return tuple(card for card in self.rules.deck.cards if card not in in_sight)

    @cached_property
    def _known(self) -> Cards:
        """The cards that the others were seen to take into their hands, and still hold."""
        hands = enumerate(self.view.known if self._count_cards else ())
        return tuple(sorted(card for seat, cards in hands if seat != self.seat for card in cards))

    def chance_below(self, card: Card) -> float:
        """The chance that one opponent plays a lower card."""
        held = sum(self.view.hand_sizes) - len(self.view.hand)
        lower = (held - len(self._known)) * bisect_left(self._strangers, card) / max(1, len(self._strangers))
        return (lower + bisect_left(self._known, card)) / held

    def chance_between(self, low: Card, high: Card, count: int) -> float:
        """The chance that exactly `count` opponents play between two cards."""
        others = self.rules.players - 1
        each = max(self.chance_below(high) - self.chance_below(low), 0)
        return comb(others, count) * each**count * (1 - each) ** (others - count) if count <= others else 0.0

    @cached_property
    def row_costs(self) -> tuple[float, ...]:
        return tuple(map(self.take_cost, self.view.rows))

    @cached_property
    def best_row(self) -> int:
        """The row for a card that is too low: the cheapest, or the dearest where bulls are wanted."""
        best = max if self.rules.variant.most_wins else min
        return best(range(len(self.view.rows)), key=self.row_costs.__getitem__)

    def take_cost(self, cards: Cards) -> float:
        """The bulls that taking these cards would come to."""
        keepable = self.rules.variant.takings.keepable(self.view.own_rows[self.seat], cards)
        if not keepable:
            return self.rules.deck.bulls(cards)
        return min(self.keep_cost(cards, card) for card in keepable)

    def keep_cost(self, cards: Cards, kept: Card) -> float:
        takings, own_row = self.rules.variant.takings, self.view.own_rows[self.seat]
        after = takings.collect(Holding((), own_row=own_row), cards, kept)
        cost = takings.final_score(self.rules.deck, after) + _PER_CARD_PICKED_UP * len(after.hand)
        return cost + self._own_row_risk(after.own_row) - self._own_row_risk(own_row)

    def _own_row_risk(self, own_row: Cards) -> float:
        if not own_row:
            return 0.0
        deck = self.rules.deck
        at_stake = self.rules.variant.takings.pile_weight * deck.bulls(own_row)
        return int(own_row[-1]) / deck.size * (_BREAK_RISK * at_stake + _LOST_ROOM)
