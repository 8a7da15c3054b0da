"""The editions of the row games, each a named value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bullheads.engine.moves import MoveKind
from bullheads.engine.themes import Theme
from bullheads.engine.variants import Variant
from bullheads.games.rows.rules.decks import CLASSIC_DECK, JOKER_DECK, TAKE_A_NUMBER_DECK
from bullheads.games.rows.rules.placing import Placing
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.takings import OwnRowTakings, Takings
from bullheads.text import Text

ROWS_MOVES = {
    "play": MoveKind(Text("play a card"), "play", secret=True),
    "row": MoveKind(Text("choose a row"), "row", names="number"),
    "keep": MoveKind(Text("keep a card"), "keep"),
    "draft": MoveKind(Text("draft a card"), "draft"),
}


@dataclass(frozen=True, kw_only=True)
class RowsVariant(Variant):
    family = "rows"
    moves = ROWS_MOVES

    hand_size: int
    row_lengths: tuple[int, ...]  # the cards that each row holds when it is full
    row_labels: tuple[int, ...]
    takings: Takings = field(default=Takings(), repr=False)
    placing: Placing = field(default=Placing(), repr=False)
    tight_deck: bool = False  # cut down to the cards that get dealt
    draft: bool = False
    pass_hands: bool = False

    @property
    def open_hands(self) -> bool:
        """Whether everyone can come to know whole hands."""
        return self.draft or self.pass_hands

    @property
    def in_brief(self) -> tuple[Text, ...]:
        placing = Text(
            "Everyone picks a card in secret. Lowest first, each goes behind the highest row end below it. "
            "If that row is full, you take its cards. "
            "If your card fits nowhere, you take a row of your choice."
        )
        keeping = Text(
            "Of the cards you take, one goes on your rising #-row and the rest into your hand. "
            "If none fits, the #-row goes to your #-pile. "
            "A bull costs 0 in the #-row, 1 in the hand and 2 in the #-pile."
        )
        return (placing, keeping) if self.takings.own_rows else (placing,)

    def rules(self, players: int, options: Mapping[str, int]) -> RowsRules:
        return RowsRules.for_variant(self, players, options)


@dataclass(frozen=True)
class Storm(Theme):
    name = "storm"
    noun = "flag"
    plural = Text("flags")
    heading = Text("Flags")
    to_avoid = Text("Flags are bad.")
    to_collect = Text("Flags are good.")


_ENDINGS = {"target": 66, "deals": None}
_PRINTED_OPTIONS = dict.fromkeys(("tight_deck", "draft", "pass_hands", "both_ends", "even_odd"), False)
_HOUSE_RULES = {"row_count": 4, "row_length": 5, "hand_size": 10}


CLASSIC = RowsVariant(
    name="classic",
    title=Text("6 nimmt!"),
    summary=Text("The sixth card takes the row. Fewest bulls wins."),
    deck=CLASSIC_DECK,
    minutes=30,
    hand_size=10,
    row_lengths=(5, 5, 5, 5),
    row_labels=(1, 2, 3, 4),
    options={**_ENDINGS, **_PRINTED_OPTIONS, **_HOUSE_RULES},
)

TAKE_A_NUMBER = RowsVariant(
    name="take-a-number",
    title=Text("Take A Number"),
    summary=Text("Short rows, and what you take goes into your hand."),
    deck=TAKE_A_NUMBER_DECK,
    minutes=20,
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
    minutes=20,
    most_wins=True,
)

CATEGORY_5 = replace(
    CLASSIC,
    name="category-5",
    title=Text("Category 5"),
    summary=Text("The classic game in a hurricane, played to 74 flags."),
    options={**CLASSIC.options, "target": 74},
    minutes=35,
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

EDITIONS = {v.name: v for v in (CLASSIC, TAKE_A_NUMBER, BULL_COLLECTOR, CATEGORY_5, WITH_JOKERS)}
