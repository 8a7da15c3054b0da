"""The fields that Tanz der Hornochsen adds to a table's messages, as `docs/protocol.md` describes them."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from bullheads.games.felt import Card

Space: TypeAlias = int | Literal["cow", "double"]  # 0 is a plain one


class Row(TypedDict):
    number: int
    tiles: Sequence[Card]
    spaces: Sequence[Space]  # covered or not
    reopens: bool  # once it is cleared, in place of the next
    label: str


class Board(TypedDict):
    rows: list[Row]
    next: Row
    cow: bool


class Pick(TypedDict):
    seat: int
    tile: Card | None  # until it is shown


class Cleared(TypedDict):
    seat: int
    tiles: Sequence[Card]


class Mark(TypedDict):
    points: int
    reached: bool


class Track(TypedDict):
    marks: list[Mark]
    end: int


class LastTurn(TypedDict):
    board: Board
    bought: Sequence[int]  # by seat, before the turn's first event


class Game(LastTurn):
    double: bool
    open: bool
    lane: list[Pick | None]  # as many places as the turn can have picks
    cleared: Cleared | None
    draw: int
    track: Track


class Seat(TypedDict):
    hand: int


class Preview(TypedDict):
    tile: Card
    row: int | None  # an index, unless that row has yet to open
    space: int
    points: int
    text: str


class Offer(TypedDict):
    count: int
    label: str
    text: str


class Play(TypedDict):
    picks: list[Preview]  # made in this turn, and not yet placed
    previews: list[Preview]  # of the tiles that can be picked
    owed: int  # how many tiles complete the seat's picks, or replace them
    offers: list[Offer]  # to buy
    may_keep: int
    may_stop: bool  # keeping


class BuyEvent(TypedDict):
    kind: Literal["buy"]
    seat: int
    count: int


class PickEvent(TypedDict):
    kind: Literal["pick"]
    seat: int
    card: Card


class RevealEvent(TypedDict):
    kind: Literal["reveal"]
    shown: list[Pick]


class PlaceEvent(TypedDict):
    kind: Literal["place"]
    seat: int
    card: Card
    row: int
    points: int | None  # if it went on a number
    cow: bool  # whether one shows with the tile down, before any clearing


class ClearEvent(TypedDict):
    kind: Literal["clear"]
    seat: int
    tiles: Sequence[Card]
    board: Board
    keeps: bool


class KeepEvent(TypedDict):
    kind: Literal["keep"]
    seat: int
    card: Card


class DoneEvent(TypedDict):
    kind: Literal["done"]
    seat: int


class DrawEvent(TypedDict):
    kind: Literal["draw"]
    seat: int
    count: int


class NewsEvent(TypedDict):
    kind: Literal["mark", "end"]


Happening: TypeAlias = (
    BuyEvent
    | PickEvent
    | RevealEvent
    | PlaceEvent
    | ClearEvent
    | KeepEvent
    | DoneEvent
    | DrawEvent
    | NewsEvent
)
