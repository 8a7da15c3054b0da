"""The games, each a named value."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType

from bullheads.engine.themes import Storm, Theme
from bullheads.games.rows.rules.cards import CLASSIC_DECK, JOKER_DECK, TAKE_A_NUMBER_DECK, Deck
from bullheads.games.rows.rules.placing import Placing
from bullheads.games.rows.rules.takings import OwnRowTakings, Takings
from bullheads.text import Text


@dataclass(frozen=True)
class Variant:
    """A game as it is printed. Options change copies of it."""

    name: str
    title: Text = field(compare=False, repr=False)
    summary: Text = field(compare=False, repr=False)
    deck: Deck = field(repr=False)
    hand_size: int
    row_lengths: tuple[int, ...]  # the cards that each row holds when it is full
    row_labels: tuple[int, ...]
    options: Mapping[str, int | None] = field(compare=False)  # those it takes, with their defaults
    takings: Takings = field(default=Takings(), repr=False)
    placing: Placing = field(default=Placing(), repr=False)
    theme: Theme = field(default=Theme(), repr=False)
    most_wins: bool = False
    most_players: int | None = None  # where that is fewer than a table seats
    tight_deck: bool = False  # cut down to the cards that get dealt
    draft: bool = False
    pass_hands: bool = False

    @property
    def open_hands(self) -> bool:
        """Whether everyone can come to know whole hands."""
        return self.draft or self.pass_hands


_ENDINGS = {"target": 66, "deals": None}
_PRINTED_OPTIONS = dict.fromkeys(("tight_deck", "draft", "pass_hands", "both_ends"), False)
_HOUSE_RULES = {"row_count": 4, "row_length": 5, "hand_size": 10}


CLASSIC = Variant(
    name="classic",
    title=Text("6 nimmt!"),
    summary=Text("The sixth card takes the row. Fewest bulls wins."),
    deck=CLASSIC_DECK,
    hand_size=10,
    row_lengths=(5, 5, 5, 5),
    row_labels=(1, 2, 3, 4),
    options={**_ENDINGS, **_PRINTED_OPTIONS, **_HOUSE_RULES},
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
    options={**_ENDINGS, "race": True, **CLASSIC.options},
    most_wins=True,
)

CATEGORY_5 = replace(
    CLASSIC,
    name="category-5",
    title=Text("Category 5"),
    summary=Text("The classic game in a hurricane, played to 74 flags."),
    options={**CLASSIC.options, "target": 74},
    theme=Storm(),
)

WITH_JOKERS = replace(
    CLASSIC,
    name="jokers",
    title=Text("Jokers"),
    summary=Text("Everyone gets a joker, which goes first and to any row."),
    deck=JOKER_DECK,
    hand_size=11,
    options=_ENDINGS,
)

VARIANTS: Mapping[str, Variant] = MappingProxyType(
    {v.name: v for v in (CLASSIC, TAKE_A_NUMBER, BULL_COLLECTOR, CATEGORY_5, WITH_JOKERS)}
)


def variant_name(text: str) -> str:
    """The name that "CLASSIC" or "Take A Number" means. Any other text comes back, to be refused as typed."""
    name = re.sub(r"[\s_]+", "-", text.strip().lower())
    return name if name in VARIANTS else text
