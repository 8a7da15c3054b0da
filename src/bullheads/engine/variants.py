"""The games that can be chosen by name. `bullheads.games` fills the list."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar

from bullheads.engine.cards import Deck
from bullheads.engine.dealing import Dealt
from bullheads.engine.errors import MalformedMove
from bullheads.engine.moves import MoveKind
from bullheads.engine.themes import Theme
from bullheads.text import Text

if TYPE_CHECKING:
    from bullheads.engine.rules import Rules

MIN_PLAYERS = 2
MAX_PLAYERS = 10


@dataclass(frozen=True, kw_only=True)
class Variant(ABC):
    """A game as it is printed. Options change copies of it."""

    family: ClassVar[str]  # the name of its folder, which its editions share
    moves: ClassVar[Mapping[str, MoveKind]]
    in_rounds: ClassVar[bool] = False  # its players call a `turn` a round
    fresh_rows: ClassVar[bool] = False  # each turn has rows of its own, so a replay shows them as it began
    dealt_class: ClassVar[type[Dealt]] = Dealt
    dealt_fields: ClassVar[tuple[str, ...]] = ("rows", "hands")  # the parts of that which it uses

    name: str
    title: Text = field(compare=False, repr=False)
    summary: Text = field(compare=False, repr=False)
    deck: Deck = field(repr=False)
    options: Mapping[str, int | None] = field(compare=False)  # those it takes, with their defaults
    theme: Theme = field(default=Theme(), repr=False)
    most_wins: bool = False
    negative_totals: bool = False  # a game can end with one
    most_players: int = MAX_PLAYERS
    minutes: int = field(default=30, compare=False, repr=False)  # about, for a usual game among four

    @abstractmethod
    def rules(self, players: int, options: Mapping[str, int]) -> "Rules":
        """Its rules with options that have been checked, and have made their changes to it."""

    @property
    def in_brief(self) -> tuple[Text, ...]:
        """Enough of the rules to start playing, after the summary."""
        return ()

    @property
    def seats(self) -> Text:
        return Text("%(low)s–%(high)s players", low=MIN_PLAYERS, high=self.most_players)

    @property
    def length(self) -> Text:
        return Text("%(minutes)s min", minutes=self.minutes)

    def turn_name(self, turn: int, deal: int | None = None) -> Text:
        if deal is None:
            return Text("Round %(round)s", round=turn) if self.in_rounds else Text("Turn %(turn)s", turn=turn)
        if self.in_rounds:
            return Text("Deal %(deal)s, round %(round)s", deal=deal, round=turn)
        return Text("Deal %(deal)s, turn %(turn)s", deal=deal, turn=turn)

    def move_kind(self, name: str) -> MoveKind:
        if name not in self.moves:
            kinds = ", ".join(self.moves)
            raise MalformedMove(Text("A move is one of %(kinds)s, not %(kind).40r.", kinds=kinds, kind=name))
        return self.moves[name]

    def owed(self, decision: str) -> Text:
        """What a player must do at that decision, such as "play a card"."""
        return self.moves[decision].action if decision in self.moves else Text("make a move")


VARIANTS: dict[str, Variant] = {}


def variant_name(text: str) -> str:
    """The name that "CLASSIC" or "Take A Number" means. Any other text comes back, to be refused as typed."""
    name = re.sub(r"[\s_]+", "-", text.strip().lower())
    return name if name in VARIANTS else text
