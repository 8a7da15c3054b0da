"""The games, each a named value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType

from bullheads.rules.cards import CLASSIC_DECK, TAKE_A_NUMBER_DECK, Deck
from bullheads.rules.takings import OwnRowTakings, Takings
from bullheads.text import Text


@dataclass(frozen=True)
class Variant:
    name: str
    title: Text = field(compare=False, repr=False)
    summary: Text = field(compare=False, repr=False)
    deck: Deck = field(repr=False)
    hand_size: int
    row_lengths: tuple[int, ...]  # the cards that each row holds when it is full
    row_labels: tuple[int, ...]
    options: Mapping[str, int | None] = field(compare=False)  # those it takes, with their defaults
    takings: Takings = field(default=Takings(), repr=False)
    most_wins: bool = False


CLASSIC = Variant(
    name="classic",
    title=Text("6 nimmt!"),
    summary=Text("The sixth card takes the row. Fewest bulls wins."),
    deck=CLASSIC_DECK,
    hand_size=10,
    row_lengths=(5, 5, 5, 5),
    row_labels=(1, 2, 3, 4),
    options={"target": 66, "deals": None},
)

TAKE_A_NUMBER = Variant(
    name="take-a-number",
    title=Text("Take A Number"),
    summary=Text("Short rows, and what you take goes into your hand."),
    deck=TAKE_A_NUMBER_DECK,
    hand_size=8,
    row_lengths=(2, 3, 4),
    row_labels=(3, 4, 5),
    options={"deals": 2},
    takings=OwnRowTakings(),
)

BULL_COLLECTOR = replace(
    CLASSIC,
    name="bull-collector",
    title=Text("Bull Collector"),
    summary=Text("The same game turned round. Most bulls wins."),
    options={**CLASSIC.options, "race": True},
    most_wins=True,
)

VARIANTS: Mapping[str, Variant] = MappingProxyType(
    {v.name: v for v in (CLASSIC, TAKE_A_NUMBER, BULL_COLLECTOR)}
)
