"""What everyone can see of the turn in play, and the moves that it allows."""

from typing import NamedTuple

from bullheads.engine.cards import Card, Cards
from bullheads.engine.moves import Move, move_maker
from bullheads.text import Plural, Text

HIGHEST = 99
HAND_SIZE = 6
MOST_HELD = 9
MOST_BOUGHT = 3
MOST_KEPT = 2
MARKS = (20, 40)  # each makes one turn open
END = 60


class Shown(NamedTuple):
    tile: Card
    seat: int


class Turn(NamedTuple):
    double: bool  # whether one showed as it began
    bought: tuple[int, ...]  # by seat
    order: tuple[int, ...] = ()  # of the seats, if it is open
    shown: tuple[Shown, ...] = ()  # and yet to be placed, lowest first
    cleared: Cards = ()  # from a row, to keep from
    kept: Cards = ()  # from that row, so far

    @property
    def picks(self) -> int:
        """How many each player makes, who has enough tiles."""
        return 2 if self.double else 1

    def shown_by(self, seat: int) -> Cards:
        return tuple(tile for tile, owner in self.shown if owner == seat)


class Tally(NamedTuple):
    """How a score has come about."""

    paid: int = 0  # for spaces
    taken_off: int = 0  # by cows
    bought: int = 0

    @property
    def score(self) -> int:
        return self.paid - self.taken_off + self.bought


def counted_tiles(count: int) -> Text:
    return Plural("%(num)s tile", "%(num)s tiles", count)


def most_to_buy(held: int, draw_size: int) -> int:
    return min(MOST_BOUGHT, MOST_HELD - held, draw_size)


def most_to_keep(held: int, kept: int = 0) -> int:
    """How many more, where those held include those kept."""
    return min(MOST_KEPT - kept, MOST_HELD - held)


def picking_moves(seat: int, hand: Cards, picks: Cards, may_buy: int) -> tuple[Move, ...]:
    plays = map(move_maker(seat, "play"), (tile for tile in hand if tile not in picks))
    return (*plays, *map(move_maker(seat, "buy"), range(1, may_buy + 1)))


def keeping_moves(seat: int, turn: Turn) -> tuple[Move, ...]:
    keeps = tuple(map(move_maker(seat, "keep"), turn.cleared))
    return (*keeps, move_maker(seat, "done")()) if turn.kept else keeps
