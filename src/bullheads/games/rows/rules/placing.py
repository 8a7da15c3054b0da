"""Where a card goes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from bullheads.games.rows.rules.cards import Card, Cards
from bullheads.games.rows.rules.events import Reason
from bullheads.games.rows.rules.jokers import Joker
from bullheads.text import Text


def end_in_tenths(row: Cards) -> int:
    """What a row's end is worth: its last number, and the jokers that follow it."""
    jokers = 0
    for card in reversed(row):
        if not isinstance(card, str):
            return 10 * int(card) + jokers
        jokers += Joker(card).tenths
    return jokers


def end_text(row: Cards) -> str:
    """The same as players write it: "87", or "88.4" after jokers."""
    whole, tenths = divmod(end_in_tenths(row), 10)
    return f"{whole}.{tenths}" if isinstance(row[-1], Joker) else str(whole)


def misplaced(row: Cards) -> int | None:
    """The place of the first number that is not above what it follows."""
    for place, card in enumerate(row):
        if place and not isinstance(card, Joker) and 10 * card <= end_in_tenths(row[:place]):
            return place
    return None


@dataclass(frozen=True)
class Placing:
    """The classic way: a card follows the highest end below it, and of equal ends the upper."""

    both_ends: ClassVar[bool] = False
    misfit: ClassVar[Reason] = "too_low"  # why a card that has no row takes one
    misfit_ahead: ClassVar[Text] = Text("Too low for every row: you would choose one to take.")

    def fits_nowhere(self, card: Card) -> Text:
        return Text("Your %(card)s is too low for every row.", card=card)

    def row_for(self, rows: Sequence[Cards], card: Card) -> int | None:
        if isinstance(card, str):
            return None
        best, best_end, own = None, -1, 10 * int(card)  # a small NumPy integer would overflow
        for index, row in enumerate(rows):
            end = 10 * last if type(last := row[-1]) is int else end_in_tenths(row)  # as this is a hot loop
            if best_end < end < own:
                best, best_end = index, end
        return best

    def goes_first(self, row: Cards, card: Card) -> bool:
        """Whether a card that goes to this row lies before its first card."""
        return False

    def joined(self, row: Cards, card: Card) -> Cards:
        return (card, *row) if self.goes_first(row, card) else (*row, card)


@dataclass(frozen=True)
class BothEnds(Placing):
    """A card goes to the nearest end that it fits, left or right. On equal gaps, the right-hand end."""

    both_ends = True
    misfit = "no_end"
    misfit_ahead = Text("Fits no end: you would choose a row to take.")

    def fits_nowhere(self, card: Card) -> Text:
        return Text("Your %(card)s fits no end.", card=card)

    def row_for(self, rows: Sequence[Cards], card: Card) -> int | None:
        number = int(card)
        right = ((number - int(row[-1]), False, index) for index, row in enumerate(rows))
        left = ((int(row[0]) - number, True, index) for index, row in enumerate(rows))
        fitting = [end for end in (*right, *left) if end[0] > 0]
        return min(fitting)[2] if fitting else None

    def goes_first(self, row: Cards, card: Card) -> bool:
        return card < row[0]
