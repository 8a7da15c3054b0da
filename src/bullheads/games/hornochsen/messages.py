"""The fields that Hornochsen! adds to a table's messages, as `docs/protocol.md` describes them."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from bullheads.games.felt import Card


class Row(TypedDict):
    cards: Sequence[Card]  # numbers, with the end last. A row that has been taken has none
    specials: Sequence[Card]
    points: int  # with any +5
    free: int  # places before the card that takes it
    taker: int | None
    label: str


class LastTurn(TypedDict):
    rows: list[Row]  # by place, as they were dealt


class Game(LastTurn):
    pass


class Holding(TypedDict):
    hand: int  # number cards
    specials: Sequence[Card]
    points: int  # taken in this deal, before
    factor: int  # doubling


class Seat(TypedDict):
    holding: Holding


class Preview(TypedDict):
    places: list[int]  # a number's one row, or all that are open to a special
    text: str
    change: int | None  # of the seat's score, if the card would take its row


class Play(TypedDict):
    hand: Sequence[Card]  # with the specials first
    previews: dict[str, Preview]
    may_end: bool  # the seat has played in this turn, and could go on


class PlayEvent(TypedDict):
    kind: Literal["play"]
    seat: int
    card: Card
    place: int
    after: Row
    preview: str  # for while it is only laid out


class TakeEvent(TypedDict):
    kind: Literal["take"]
    seat: int
    card: Card  # the fifth
    place: int
    after: Row
    change: int  # of the seat's score, which then comes from
    points: int  # these
    factor: int
    preview: str


class DoneEvent(TypedDict):
    kind: Literal["done"]
    seat: int


class UnplayedEvent(TypedDict):
    kind: Literal["unplayed"]
    seat: int
    card: Card  # the first of them
    change: int
    preview: str


Happening: TypeAlias = PlayEvent | TakeEvent | DoneEvent | UnplayedEvent
