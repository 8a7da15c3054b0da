"""What a player can do."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias, get_args

from bullheads.engine.errors import MalformedMove
from bullheads.engine.whole_numbers import whole_number
from bullheads.games.rows.rules.cards import Card
from bullheads.games.rows.rules.jokers import JOKERS
from bullheads.text import Text

Decision: TypeAlias = Literal["play", "row", "keep", "draft"]
DECISIONS: tuple[Decision, ...] = get_args(Decision)
OWED = {
    "play": Text("play a card"),
    "row": Text("choose a row"),
    "keep": Text("keep a card"),
    "draft": Text("draft a card"),
}


@dataclass(frozen=True, slots=True)
class Move:
    """`Move(0, "play", 55)` picks a card, `Move(0, "row", 2)` chooses a row, and so on."""

    seat: int
    kind: Decision
    value: Card
    # A bot made it for an absent player. The rules pass this on to the record, and take no other notice.
    stand_in: bool = field(default=False, compare=False, repr=False, kw_only=True)

    def __post_init__(self) -> None:
        if self.kind not in DECISIONS:
            kinds = ", ".join(DECISIONS)
            raise MalformedMove(
                Text("A move is one of %(kinds)s, not %(kind)r.", kinds=kinds, kind=self.kind)
            )
        # Records must get plain values, whatever equal ones were given.
        if type(self.seat) is not int:
            object.__setattr__(self, "seat", _number("seat", self.seat))
        if type(self.value) is not int:
            joker = JOKERS.get(self.value) if isinstance(self.value, str) and self.kind != "row" else None
            object.__setattr__(self, "value", joker or _number(self.kind, self.value))


def _number(name: str, value: object) -> int:
    if (number := whole_number(value)) is None:
        raise MalformedMove(
            Text("“%(name)s” must be a whole number, not %(value).40r.", name=name, value=value)
        )
    return number
