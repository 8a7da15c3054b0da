"""The board, and what it does with a tile. The printed board was not found, so this one is our own."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Self, TypeAlias

from bullheads.engine.cards import Card, Cards
from bullheads.engine.immutable import replace_item

Symbol: TypeAlias = Literal["cow", "double"]
Space: TypeAlias = int | Symbol  # a number costs that many points, and 0 is a plain space

COW: Symbol = "cow"
DOUBLE: Symbol = "double"

# By row number. The first space is for the tile that opens the row.
SPACES: dict[int, tuple[Space, ...]] = {
    1: (0, 0, 0, 5),
    2: (0, 0, 1, 0, 6),
    3: (0, 0, 0, 2, 0, 7),
    4: (0, 1, 0, 0, 3, 0, 9),
    5: (0, 0, DOUBLE, 0, 6),
    6: (0, 2, COW, 0, 0, 8),
    7: (0, 0, 3, 6),
    8: (0, 0, 2, 0, 4, 0, 10),
    9: (0, DOUBLE, 0, 3, 0, 8),
    10: (0, 0, COW, 0, 7),
    11: (0, 4, 0, 9),
    12: (0, 1, 0, 3, 0, 5, 12),
}
ROWS_IN_PLAY = 4


class Board(NamedTuple):
    """The rows in play. A new one takes the index of the one that was cleared."""

    rows: tuple[Cards, ...]
    numbers: tuple[int, ...]  # of those rows
    opened_last: int  # a row number

    @classmethod
    def opened(cls, tiles: Sequence[Card]) -> Self:
        return cls(tuple((tile,) for tile in tiles), tuple(range(1, ROWS_IN_PLAY + 1)), ROWS_IN_PLAY)

    def uncovered(self, row: int) -> tuple[Space, ...]:
        return SPACES[self.numbers[row]][len(self.rows[row]) :]

    def shows(self, symbol: Symbol) -> bool:
        return any(symbol in self.uncovered(row) for row in range(ROWS_IN_PLAY))

    def opens_after(self, cleared: int | None) -> int:
        """The number of the row that opens if the one with this index is cleared."""
        busy = [number for row, number in enumerate(self.numbers) if row != cleared]
        following = ((self.opened_last + step) % len(SPACES) + 1 for step in range(len(SPACES)))
        return next(number for number in following if number not in busy)

    def landing(self, tile: Card) -> "Landing":
        ends = [int(tiles[-1]) for tiles in self.rows]
        row = ends.index(max([end for end in ends if end < int(tile)] or ends))
        space, *further = self.uncovered(row)
        if further:
            after = self._replace(rows=replace_item(self.rows, row, (*self.rows[row], tile)))
        else:
            number = self.opens_after(row)
            after = Board(
                replace_item(self.rows, row, (tile,)), replace_item(self.numbers, row, number), number
            )
        cost = space if isinstance(space, int) else 0
        return Landing(tile, row, cost, bool(cost) and self.shows(COW), self, after)


class Landing(NamedTuple):
    tile: Card
    row: int  # an index
    cost: int  # as printed on its space
    cow: bool  # whether one shows, and so the cost is taken off
    before: Board
    after: Board

    @property
    def number(self) -> int:
        return self.before.numbers[self.row]

    @property
    def space(self) -> Space:
        return self.before.uncovered(self.row)[0]

    @property
    def behind(self) -> Cards:
        return self.before.rows[self.row]

    @property
    def clears(self) -> bool:
        return len(self.after.rows[self.row]) == 1

    def points(self, score: int) -> int:
        """What it adds to this score."""
        return -min(self.cost, score) if self.cow else self.cost
