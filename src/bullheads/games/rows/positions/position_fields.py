"""The fields of a position. They are read with the rules as their context."""

from collections.abc import Sized
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, Field, StrictStr, ValidationInfo

from bullheads.engine.cards import Card
from bullheads.formats.fields import CARDS, WHOLE, AnyCard, Many, Number, Setup
from bullheads.games.rows.positions.position import MAX_TOTAL
from bullheads.text import BullheadsError, Text

Items = TypeVar("Items", bound=Sized)


def _in_deck(card: Card, field: "ValidationInfo[Any]") -> Card:
    if card not in (deck := field.context.deck):
        raise BullheadsError(Text("“%(key)s”: %(cause)s", key=field.field_name, cause=deck.lacks(card)))
    return card


def sized(items: Items, key: str | None, size: int) -> Items:
    if len(items) != size:
        facts = {"key": key, "need": size, "got": len(items)}
        raise BullheadsError(Text("“%(key)s” must have %(need)s entries, not %(got)s.", **facts))
    return items


_BY_SEAT = AfterValidator(lambda items, field: sized(items, field.field_name, field.context.players))
_SORTED = AfterValidator(lambda cards: tuple(sorted(cards)))
_LISTS = Text("a list of lists of card numbers")
_Card = Annotated[AnyCard, AfterValidator(_in_deck)]
_Cards = Annotated[Many[_Card], CARDS]
_Hand = Annotated[Many[_Card], _SORTED, CARDS]
_Counts = Annotated[
    Many[Annotated[Number, Field(ge=0, le=MAX_TOTAL)]],
    _BY_SEAT,
    Text("a list of whole numbers from 0 to %(high)s", high=MAX_TOTAL),
]


class Heading(Setup):
    """What gives the rules."""

    players: Number


class History(BaseModel, extra="forbid"):
    start: _Cards = ()
    moves: Many[Any] = ()


class Position(History, extra="ignore"):
    seat: Number = 0
    hand: _Hand
    seen: _Cards = ()
    totals: _Counts = ()
    earlier: Many[Any] = ()
    # With a history, these follow from it.
    rows: Annotated[Many[_Cards], _LISTS] = ()
    revealed: Annotated[Many[_Card | None], _BY_SEAT, CARDS] = ()
    taken: _Hand = ()
    own_rows: Annotated[Many[_Cards], _BY_SEAT, _LISTS] = ()
    known: Annotated[Many[_Hand], _BY_SEAT, _LISTS] = ()
    hand_sizes: _Counts = ()
    pile_bulls: _Counts = ()
    scores: _Counts = ()
    pool: _Hand = ()
    marker: Annotated[Number | None, WHOLE] = None
    decision: Annotated[StrictStr, Text("a name")] = ""
    choices: Annotated[Many[AnyCard], _SORTED, Text("a list of numbers")] = ()
