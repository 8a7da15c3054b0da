"""What becomes of the cards that a player takes, and what they score."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from bullheads.engine.cards import Card, Cards, Deck


class Holding(NamedTuple):
    """One seat's cards. Only `hand` is secret; `known` is the part of it that everyone has seen."""

    hand: Cards
    pile: Cards = ()
    own_row: Cards = ()
    known: Cards = ()


@dataclass(frozen=True)
class Takings:
    """The classic way: taken cards go on the player's pile, where each bull scores 1."""

    own_rows: ClassVar[bool] = False
    pile_weight: ClassVar[int] = 1
    hand_weight: ClassVar[int] = 0

    def keepable(self, own_row: Cards, taken: Cards) -> Cards:
        """The taken cards of which the player must keep one."""
        return ()

    def collect(self, holding: Holding, taken: Cards, kept: Card | None) -> Holding:
        return Holding(holding.hand, holding.pile + taken, holding.own_row, holding.known)

    def open_score(self, deck: Deck, holding: Holding) -> int:
        """The part of the score that everyone can count. The bulls in a hand would give cards away."""
        return self.pile_weight * deck.bulls(holding.pile)

    def final_score(self, deck: Deck, holding: Holding) -> int:
        held = filter(None, holding.hand)  # a watcher has 0 for a hidden card
        return self.open_score(deck, holding) + self.hand_weight * deck.bulls(held)


@dataclass(frozen=True)
class OwnRowTakings(Takings):
    """Take A Number: one card extends the player's rising #-row, and the others go into their hand."""

    own_rows = True
    pile_weight = 2
    hand_weight = 1

    def keepable(self, own_row: Cards, taken: Cards) -> Cards:
        return tuple(card for card in taken if not own_row or card > own_row[-1]) or taken

    def collect(self, holding: Holding, taken: Cards, kept: Card | None) -> Holding:
        assert kept is not None
        own_row, pile = holding.own_row, holding.pile
        if own_row and kept < own_row[-1]:
            own_row, pile = (), pile + own_row
        rest = tuple(card for card in taken if card != kept)
        hand, known = tuple(sorted(holding.hand + rest)), tuple(sorted(holding.known + rest))
        return Holding(hand, pile, (*own_row, kept), known)
