"""What can happen in Tanz der Hornochsen, with a sentence for each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bullheads.engine.cards import Card, Cards
from bullheads.engine.events import Event
from bullheads.engine.rules import Rules
from bullheads.engine.scene import Trace, Zone
from bullheads.engine.themes import Themed
from bullheads.games.tanz.rules.board import Board, Landing
from bullheads.games.tanz.rules.scene import row_zone
from bullheads.games.tanz.rules.turn import END, MOST_HELD, Shown
from bullheads.text import Plural, Text, and_list


@dataclass(frozen=True, slots=True)
class Bought(Event):
    seconds = 0.8

    seat: int
    count: int

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        if self.seat == reader:
            return Plural(
                "You buy %(num)s tile for %(num)s point.",
                "You buy %(num)s tiles for %(num)s points.",
                self.count,
            )
        return Plural(
            "%(name)s buys %(num)s tile for %(num)s point.",
            "%(name)s buys %(num)s tiles for %(num)s points.",
            self.count,
            name=names[self.seat],
        )


@dataclass(frozen=True, slots=True)
class PickedOpenly(Event):
    seconds = 0.8

    seat: int
    tile: Card

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        if self.seat == reader:
            return Text("You pick %(tile)s, face up.", tile=self.tile)
        return Text("%(name)s picks %(tile)s, face up.", name=names[self.seat], tile=self.tile)

    def traces(self) -> Sequence[Trace]:
        return [Trace(self.seat, self.tile)]


@dataclass(frozen=True, slots=True)
class TilesShown(Event):
    """Everyone has picked in secret."""

    seconds = 1.3

    shown: tuple[Shown, ...]

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        tiles = ", ".join(f"{names[seat]} {tile}" for tile, seat in self.shown)
        return Text("Tiles of this turn: %(tiles)s.", tiles=tiles)

    def traces(self) -> Sequence[Trace]:
        return [Trace(seat, tile) for tile, seat in self.shown]


@dataclass(frozen=True, slots=True)
class TilePlaced(Event):
    """A tile went on a space that is no number."""

    seconds = 0.45

    seat: int
    landing: Landing

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        facts = {"name": names[self.seat], "tile": self.landing.tile, "row": self.landing.number}
        own = self.seat == reader
        if self.landing.space == "cow":
            if own:
                return Text("Your %(tile)s covers the cow in row %(row)s.", **facts)
            return Text("%(name)s's %(tile)s covers the cow in row %(row)s.", **facts)
        if self.landing.space == "double":
            if own:
                return Text("Your %(tile)s covers the double in row %(row)s.", **facts)
            return Text("%(name)s's %(tile)s covers the double in row %(row)s.", **facts)
        if own:
            return Text("Your %(tile)s goes to row %(row)s.", **facts)
        return Text("%(name)s's %(tile)s goes to row %(row)s.", **facts)

    @property
    def routine(self) -> bool:
        return not self.landing.space

    def traces(self) -> Sequence[Trace]:
        return [Trace(self.seat, self.landing.tile, self.landing.row, self.landing.clears)]

    def changed(self, rules: Rules) -> Mapping[int, Zone]:
        return {self.landing.row: row_zone(self.landing.after, self.landing.row)}


@dataclass(frozen=True, slots=True)
class TileScored(TilePlaced):
    """A tile went on a number."""

    seconds = 1.5

    points: int  # negative under a cow

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        landing, own = self.landing, self.seat == reader
        facts: dict[str, Any] = {
            "name": names[self.seat],
            "tile": landing.tile,
            "row": landing.number,
            "theme": rules.variant.theme,
            "count": abs(self.points),
        }
        if landing.clears and not landing.cow:
            if own:
                return Themed("Your %(tile)s fills row %(row)s and costs you %(num)s [bulls].", **facts)
            return Themed("%(name)s's %(tile)s fills row %(row)s and costs %(num)s [bulls].", **facts)
        if not landing.cow:
            if own:
                return Themed("Your %(tile)s costs you %(num)s [bulls] in row %(row)s.", **facts)
            return Themed("%(name)s's %(tile)s costs %(num)s [bulls] in row %(row)s.", **facts)
        if not self.points:
            if own:
                return Text("A cow shows, but you have no points for your %(tile)s to take off.", **facts)
            return Text("A cow shows, but %(name)s has no points for their %(tile)s to take off.", **facts)
        if -self.points < landing.cost:
            if own:
                return Themed("A cow shows, so your %(tile)s takes %(num)s [bulls] off, down to 0.", **facts)
            return Themed(
                "A cow shows, so %(name)s's %(tile)s takes %(num)s [bulls] off, down to 0.", **facts
            )
        if own:
            return Themed("A cow shows, so your %(tile)s takes %(num)s [bulls] off in row %(row)s.", **facts)
        return Themed(
            "A cow shows, so %(name)s's %(tile)s takes %(num)s [bulls] off in row %(row)s.", **facts
        )


@dataclass(frozen=True, slots=True)
class RowCleared(Event):
    """The `tiles` left the row with this `number` and index `row`. `board` has the row that opens instead."""

    seconds = 1.2
    restarts_clock = True

    seat: int
    row: int
    number: int
    tiles: Cards
    board: Board
    keeps: bool  # whether its player has room for any

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        facts = {"row": self.number, "tile": self.board.rows[self.row][0], "next": self.board.opened_last}
        cleared = Text("Row %(row)s is cleared, and %(tile)s opens row %(next)s.", **facts)
        if self.keeps:
            return cleared
        if self.seat == reader:
            return Text("%(cleared)s You hold %(most)s tiles, so keep none.", cleared=cleared, most=MOST_HELD)
        return Text(
            "%(cleared)s %(name)s holds %(most)s tiles, so keeps none.",
            cleared=cleared,
            name=names[self.seat],
            most=MOST_HELD,
        )


@dataclass(frozen=True, slots=True)
class TileKept(Event):
    seconds = 0.8

    seat: int
    tile: Card

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        if self.seat == reader:
            return Text("You keep %(card)s.", card=self.tile)
        return Text("%(name)s keeps %(card)s.", name=names[self.seat], card=self.tile)

    def merged(self, following: Event) -> Event | None:
        return _BothKept(self.seat, (self.tile, following.tile)) if isinstance(following, TileKept) else None


@dataclass(frozen=True, slots=True)
class _BothKept(Event):
    seconds = 2 * TileKept.seconds

    seat: int
    tiles: tuple[Card, Card]

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        one, other = sorted(self.tiles)
        return Text("%(name)s keeps %(one)s and %(other)s.", name=names[self.seat], one=one, other=other)


@dataclass(frozen=True, slots=True)
class KeepingEnded(Event):
    """The tiles that were not kept leave the game."""

    seconds = 0.0

    seat: int


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seconds = 0.6

    seat: int
    count: int

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        if self.seat == reader:
            return Plural(
                "You draw %(num)s tile for nothing.", "You draw %(num)s tiles for nothing.", self.count
            )
        return Plural(
            "%(name)s draws %(num)s tile for nothing.",
            "%(name)s draws %(num)s tiles for nothing.",
            self.count,
            name=names[self.seat],
        )


@dataclass(frozen=True, slots=True)
class MarkReached(Event):
    seconds = 2.0

    mark: int

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        return Text("Someone has reached %(mark)s, so the next turn is open.", mark=self.mark)


@dataclass(frozen=True, slots=True)
class DanceEnded(Event):
    """These seats have reached the end of the track, or else have no tile."""

    seconds = 2.0

    seats: tuple[int, ...]
    out_of_tiles: bool

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        who = and_list(*(names[seat] for seat in self.seats))
        if self.out_of_tiles:
            return Text("No tile is left for %(names)s, so the deal is over.", names=who)
        return Plural(
            "%(names)s has reached %(end)s, so the deal is over.",
            "%(names)s have reached %(end)s, so the deal is over.",
            len(self.seats),
            names=who,
            end=END,
        )
