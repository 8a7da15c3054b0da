"""The fields that 11 nimmt! adds to a table's messages, as `docs/protocol.md` describes them."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from bullheads.games.felt import Card


class Pile(TypedDict):
    top: Card
    size: int
    fitting: str  # such as "97–6"
    rewarding: bool  # large enough for a bull card
    label: str


class LastTurn(TypedDict):
    piles: list[Pile]


class Game(LastTurn):
    draw: int
    bull_cards: int


class Holding(TypedDict):
    hand: int
    bull_cards: int


class Seat(TypedDict):
    holding: Holding


class Take(TypedDict):
    label: str
    text: str


class Allowed(TypedDict):
    """What the turn that a seat owes may hold."""

    most_cards: int  # so many end the turn by themselves
    most_piles: int  # besides those begun
    begun: list[int]  # the piles played on in this turn, from another device or by a stand-in
    piles: list[Pile]  # with what still fits in this turn
    takes: list[Take]  # by pile, until the turn has begun


class Preview(TypedDict):
    piles: list[int]  # those that the card fits, nearest first
    text: str


class Play(TypedDict):
    fits: list[Sequence[Card]]  # by pile: the seat's cards, in the order in which they would go on it
    previews: dict[str, Preview]
    allowed: Allowed | None


class PlayEvent(TypedDict):
    kind: Literal["play"]
    seat: int
    card: Card
    pile: int
    after: Pile


class TakeEvent(TypedDict):
    kind: Literal["take"]
    seat: int
    card: Card
    pile: int


class DoneEvent(TypedDict):
    kind: Literal["done"]
    seat: int


class OutEvent(TypedDict):
    kind: Literal["out"]
    seat: int


Happening: TypeAlias = PlayEvent | TakeEvent | DoneEvent | OutEvent
