"""The fields that the row games add to a table's messages, as `docs/protocol.md` describes them."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from bullheads.games.felt import Card


class Row(TypedDict):
    label: int
    cards: Sequence[Card]
    bulls: int
    free: int
    end: str | None
    bulls_text: str
    free_text: str


class Marker(TypedDict):
    row: int
    rule: str


class LastTurn(TypedDict):
    rows: list[Row]
    marker: Marker | None


class Draft(TypedDict):
    pool: Sequence[Card]
    picks: list[list[Card]]


class Shown(TypedDict):
    seat: int
    card: Card


class Taken(TypedDict):
    seat: int
    row: int
    cards: Sequence[Card]


class Game(LastTurn):
    both_ends: bool
    draft: Draft | None
    shown: list[Shown]
    taken: Taken | None


class Holding(TypedDict):
    own_row: Sequence[Card]
    pile: int
    hand: int


class Seat(TypedDict):
    holding: NotRequired[Holding]


class Preview(TypedDict):
    row: int | None
    takes: bool
    text: str
    first: NotRequired[bool]


class Offer(TypedDict):
    name: str
    takes: bool


class Play(TypedDict):
    choices: list[Card]
    previews: dict[str, Preview]
    offers: list[Offer]


class DraftEvent(Shown):
    kind: Literal["draft"]


class KeepEvent(Shown):
    kind: Literal["keep"]


class RevealEvent(TypedDict):
    kind: Literal["reveal"]
    cards: Sequence[Card]


class PlaceEvent(Shown):
    kind: Literal["place"]
    row: int
    after: Row


class TakeEvent(Taken):
    kind: Literal["take"]
    card: Card
    after: Row


class MarkerEvent(Marker):
    kind: Literal["marker"]


Happening: TypeAlias = DraftEvent | RevealEvent | PlaceEvent | TakeEvent | KeepEvent | MarkerEvent
