"""Tanz der Hornochsen: place tiles on a board whose spaces cost points, or give them back."""

from typing import TYPE_CHECKING

from bullheads.engine.rules import Rules
from bullheads.games.definition import GameDefinition
from bullheads.games.tanz.rules.events import (
    Bought,
    DanceEnded,
    Drew,
    KeepingEnded,
    MarkReached,
    PickedOpenly,
    RowCleared,
    TileKept,
    TilePlaced,
    TileScored,
    TilesShown,
)
from bullheads.games.tanz.rules.setup import TANZ

if TYPE_CHECKING:
    from bullheads.bots.levels import Levels
    from bullheads.coach.generic import Coach
    from bullheads.games.dealer import Dealer
    from bullheads.games.encoding import Encoding
    from bullheads.games.felt import Felt

__all__ = [
    "GAME",
    "Bought",
    "DanceEnded",
    "Drew",
    "KeepingEnded",
    "MarkReached",
    "PickedOpenly",
    "RowCleared",
    "TileKept",
    "TilePlaced",
    "TileScored",
    "TilesShown",
]


class Tanz(GameDefinition):
    def levels(self, rules: Rules) -> "Levels":
        from bullheads.games.tanz.bots.levels import LEVELS

        return LEVELS

    def coach(self, rules: Rules) -> "Coach":
        from bullheads.games.tanz.bots.levels import COACH

        return COACH

    def felt(self) -> "Felt":
        from bullheads.games.tanz.felt import TanzFelt

        return TanzFelt()

    def encoding(self, rules: Rules) -> "Encoding":
        from bullheads.games.tanz.encoding import TanzEncoding

        return TanzEncoding(rules)

    def dealer(self, rules: Rules) -> "Dealer":
        from bullheads.games.tanz.dealer import TanzDealer

        return TanzDealer(rules)


GAME = Tanz((TANZ,))
