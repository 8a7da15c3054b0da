"""What a player can do."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias, get_args

from bullheads.rules.cards import Card
from bullheads.rules.errors import MalformedMove
from bullheads.rules.jokers import JOKERS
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
        numbers: dict[str, object] = {"seat": self.seat}
        if self.kind != "row" and isinstance(self.value, str) and self.value in JOKERS:
            object.__setattr__(self, "value", JOKERS[self.value])
        else:
            numbers[self.kind] = self.value
        for name, number in numbers.items():
            # `True` and `5.0` equal whole numbers, and would otherwise end up in records.
            if type(number) is not int:
                raise MalformedMove(
                    Text("“%(name)s” must be a whole number, not %(value).40r.", name=name, value=number)
                )
