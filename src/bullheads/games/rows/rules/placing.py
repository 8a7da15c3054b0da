"""Where a card goes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from bullheads.engine.cards import Card, Cards
from bullheads.engine.events import Event
from bullheads.engine.immutable import replace_item
from bullheads.games.rows.rules.events import Reason
from bullheads.games.rows.rules.jokers import Joker, end_in_tenths
from bullheads.text import Text


class Landing(NamedTuple):
    """What becomes of a card if it is the next to be placed."""

    row: int | None  # None where its player would choose
    takes: bool  # where they would choose: whichever row it is
    first: bool = False  # it lies before the row's first card


def misplaced(row: Cards) -> int | None:
    """The place of the first number that is not above what it follows."""
    for place, card in enumerate(row):
        if place and not isinstance(card, Joker) and 10 * int(card) <= end_in_tenths(row[:place]):
            return place
    return None


@dataclass(frozen=True)
class Placing:
    """The classic way: a card follows the highest end below it, and of equal ends the upper."""

    both_ends: ClassVar[bool] = False
    has_marker: ClassVar[bool] = False
    misfit: ClassVar[Reason] = "too_low"  # why a card that has no row takes one

    @property
    def misfit_ahead(self) -> Text:
        if self.misfit == "too_low":
            return Text("Too low for every row: you would choose one to take.")
        return Text("Fits no end: you would choose a row to take.")

    def fits_nowhere(self, card: Card) -> Text:
        if self.misfit == "too_low":
            return Text("Your %(card)s is too low for every row.", card=card)
        return Text("Your %(card)s fits no end.", card=card)

    def row_for(self, rows: Sequence[Cards], card: Card) -> int | None:
        """For a number card."""
        best, best_end, number = None, -1.0, int(card)
        for index, row in enumerate(rows):
            end = last if type(last := row[-1]) is int else end_in_tenths(row) / 10  # as this is a hot loop
            if best_end < end < number:
                best, best_end = index, end
        return best

    def goes_first(self, row: Cards, card: Card) -> bool:
        """Whether a card that goes to this row lies before its first card."""
        return False

    def joined(self, row: Cards, card: Card) -> Cards:
        return (*row, card)

    def opened(self, start: Cards) -> tuple[Cards, ...]:
        """The rows as a deal begins."""
        return tuple((card,) for card in start)

    def restarted(
        self, rows: tuple[Cards, ...], row: int, card: Card, events: list[Event]
    ) -> tuple[Cards, ...]:
        """The rows after a card has taken one. Anything else that this sets off is added to `events`."""
        return replace_item(rows, row, (card,))

    def marker(self, rows: Sequence[Cards]) -> int | None:
        """The row that follows a rule of its own, if one does."""
        return None

    def marked(self, rows: Sequence[Cards], marker: int) -> tuple[Cards, ...]:
        """The rows with the marker by this one, in a game that has a marker."""
        return tuple(rows)

    def row_rule(self, row: Cards) -> Text | None:
        """What this row asks of a card that the others do not."""
        return None


@dataclass(frozen=True)
class BothEnds(Placing):
    """A card goes to the nearest end that it fits, left or right. On equal gaps, the right-hand end."""

    both_ends = True
    misfit = "no_end"

    def row_for(self, rows: Sequence[Cards], card: Card) -> int | None:
        number = int(card)
        right = ((number - int(row[-1]), False, index) for index, row in enumerate(rows))
        left = ((int(row[0]) - number, True, index) for index, row in enumerate(rows))
        fitting = [end for end in (*right, *left) if end[0] > 0]
        return min(fitting)[2] if fitting else None

    def goes_first(self, row: Cards, card: Card) -> bool:
        return card < row[0]

    def joined(self, row: Cards, card: Card) -> Cards:
        return (card, *row) if self.goes_first(row, card) else (*row, card)
