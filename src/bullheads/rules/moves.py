"""What a player can do."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from bullheads.rules.errors import MalformedMove
from bullheads.text import Text

Decision: TypeAlias = Literal["play", "row", "keep"]
DECISIONS: tuple[Decision, ...] = get_args(Decision)
OWED = {"play": Text("play a card"), "row": Text("choose a row"), "keep": Text("keep a card")}


@dataclass(frozen=True, slots=True)
class Move:
    """`Move(0, "play", 55)` picks a card, `Move(0, "row", 2)` takes a row, `Move(0, "keep", 42)` keeps."""

    seat: int
    kind: Decision
    value: int

    def __post_init__(self) -> None:
        if self.kind not in DECISIONS:
            kinds = ", ".join(DECISIONS)
            raise MalformedMove(
                Text("A move is one of %(kinds)s, not %(kind)r.", kinds=kinds, kind=self.kind)
            )
        for name, number in (("seat", self.seat), (self.kind, self.value)):
            # `True` and `5.0` equal whole numbers, and would otherwise end up in records.
            if type(number) is not int:
                raise MalformedMove(
                    Text("“%(name)s” must be a whole number, not %(value).40r.", name=name, value=number)
                )
