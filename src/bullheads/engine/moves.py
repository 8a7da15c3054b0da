"""What a player can do."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Literal

from bullheads.engine.cards import Card, as_card
from bullheads.engine.errors import MalformedMove
from bullheads.engine.whole_numbers import whole_number
from bullheads.text import Text


@dataclass(frozen=True, slots=True)
class Move:
    """`Move(0, "play", 55)` plays a card, `Move(0, "row", 2)` chooses a row, and so on for a game's kinds."""

    seat: int
    kind: str
    value: Card = 0  # stays 0 for a kind that names nothing
    on: Card | None = None  # the card that it is played on
    # A bot made it for an absent player. The rules pass this on to the record, and take no other notice.
    stand_in: bool = field(default=False, compare=False, kw_only=True)

    def __post_init__(self) -> None:
        if not isinstance(self.kind, str):
            raise MalformedMove(Text("The kind of a move is a word, not %(kind).40r.", kind=self.kind))
        # Records must get plain values, whatever equal ones were given.
        if type(self.seat) is not int:
            object.__setattr__(self, "seat", _number("seat", self.seat))
        if type(self.value) is not int:
            object.__setattr__(self, "value", as_card(self.value) or _number(self.kind, self.value))
        if self.on is not None and type(self.on) is not int:
            object.__setattr__(self, "on", as_card(self.on) or _number("on", self.on))

    def __repr__(self) -> str:
        on = "" if self.on is None else f", on={self.on!r}"
        return f"Move(seat={self.seat}, kind={self.kind!r}, value={self.value!r}{on})"


@dataclass(frozen=True, slots=True)
class MoveKind:
    """One of a game's kinds of move."""

    action: Text  # such as "play a card"
    decision: str  # at which it can be made
    names: Literal["card", "number"] | None = "card"  # what its value is
    # Whether it also names the card that it goes on. Where it names none, a record leaves out an "optional"
    # one, and writes a "nullable" one as null.
    on: Literal["needed", "optional", "nullable"] | None = None
    secret: bool = False  # while the deal is `in_secret`, and until then it can be withdrawn
    laid: bool = False  # `Deal.lay` accepts it, so a screen lets a player lay it out before making it

    def check(self, move: Move) -> None:
        """Refuse a move of this kind that has the wrong parts."""
        if self.on == "needed" and move.on is None:
            raise MalformedMove(Text("“%(kind)s” needs “on”, the card that it goes on.", kind=move.kind))
        if not self.on and move.on is not None:
            raise MalformedMove(Text("“%(kind)s” takes no “on” in this game.", kind=move.kind))
        if self.names == "number":
            _number(move.kind, move.value)
        elif self.names is None and move.value:
            raise MalformedMove(Text("“%(kind)s” names no card.", kind=move.kind))


@cache
def move_maker(seat: int, kind: str) -> Callable[..., Move]:
    """Gives legal moves from their values. Each is built once, as searches keep asking for the same few."""
    return cache(partial(Move, seat, kind))


def _number(name: str, value: object) -> int:
    if (number := whole_number(value)) is None:
        raise MalformedMove(
            Text("“%(name).40s” must be a whole number, not %(value).40r.", name=name, value=value)
        )
    return number
