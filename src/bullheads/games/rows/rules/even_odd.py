"""Even/Odd: a marker lies by one row, which accepts only cards of the same parity as its end."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from bullheads.engine.cards import Card, Cards
from bullheads.engine.errors import InvalidPosition
from bullheads.engine.events import Event
from bullheads.engine.options import Option
from bullheads.engine.rules import Rules
from bullheads.engine.scene import Zone
from bullheads.games.rows.rules.events import row_label
from bullheads.games.rows.rules.placing import Placing
from bullheads.games.rows.rules.zones import row_zone
from bullheads.text import Text


class MarkedRow(tuple[Card, ...]):
    """The row carries the marker, so that whoever has the rows has all that decides where a card goes."""

    __slots__ = ()
    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MarkedRow) and super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


@dataclass(frozen=True, slots=True)
class MarkerMoved(Event):
    seconds = 1.2

    row: int
    even: bool
    rows: tuple[Cards, ...] = field(default=(), compare=False, repr=False)  # afterwards

    def changed(self, rules: Rules) -> Mapping[int, Zone]:
        return {row: row_zone(rules, row, cards) for row, cards in enumerate(self.rows)}

    @property
    def rule(self) -> Text:
        return _rule(self.even)

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        row = row_label(rules, self.row)
        if self.even:
            return Text("The marker moves to row %(row)s, which now accepts only even cards.", row=row)
        return Text("The marker moves to row %(row)s, which now accepts only odd cards.", row=row)


@dataclass(frozen=True)
class EvenOdd(Placing):
    has_marker = True
    misfit = "no_end"  # a card above the marked row's end may still fit nowhere

    def row_for(self, rows: Sequence[Cards], card: Card) -> int | None:
        marker = self.marker(rows)
        if _is_even(card) == _is_even(rows[marker][-1]):
            return super().row_for(rows, card)
        below = [(row[-1], index) for index, row in enumerate(rows) if index != marker and row[-1] < card]
        return max(below)[1] if below else None

    def joined(self, row: Cards, card: Card) -> Cards:
        return type(row)((*row, card))

    def opened(self, start: Cards) -> tuple[Cards, ...]:
        return self.marked(super().opened(start), start.index(min(start)))

    def restarted(
        self, rows: tuple[Cards, ...], row: int, card: Card, events: list[Event]
    ) -> tuple[Cards, ...]:
        old, rows = self.marker(rows), super().restarted(rows, row, card, events)
        end, new = min((cards[-1], index) for index, cards in enumerate(rows) if index != old)
        rows = self.marked(rows, new)
        events.append(MarkerMoved(new, _is_even(end), rows))
        return rows

    def marker(self, rows: Sequence[Cards]) -> int:
        for index, row in enumerate(rows):
            if isinstance(row, MarkedRow):
                return index
        raise InvalidPosition(Text("These rows do not say where the marker lies. Use those of a view."))

    def marked(self, rows: Sequence[Cards], marker: int) -> tuple[Cards, ...]:
        return tuple(MarkedRow(row) if index == marker else tuple(row) for index, row in enumerate(rows))

    def row_rule(self, row: Cards) -> Text | None:
        return _rule(_is_even(row[-1])) if isinstance(row, MarkedRow) else None


def _rule(even: bool) -> Text:
    return Text("only even") if even else Text("only odd")


def _is_even(card: Card) -> bool:
    return int(card) % 2 == 0


EVEN_ODD = Option(
    Text("One row is even or odd"),
    summary=Text("The marked row accepts only even cards after an even one, and only odd after odd."),
    printed_name=Text("Even/Odd"),
    changes=lambda variant, _: replace(variant, placing=EvenOdd()),
    conflicts=("both_ends",),
)
