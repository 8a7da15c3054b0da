"""Hornochsen!: take the rows that score, and leave the others their minus points."""

from typing import TYPE_CHECKING

from bullheads.engine.rules import Rules
from bullheads.games.definition import GameDefinition
from bullheads.games.hornochsen.rules.events import Played, RowTaken, SpecialsUnplayed, TurnEnded
from bullheads.games.hornochsen.rules.setup import HORNOCHSEN

if TYPE_CHECKING:
    from bullheads.bots.levels import Levels
    from bullheads.coach.generic import Coach
    from bullheads.games.encoding import Encoding
    from bullheads.games.felt import Felt

__all__ = ["GAME", "Played", "RowTaken", "SpecialsUnplayed", "TurnEnded"]


class Hornochsen(GameDefinition):
    def levels(self, rules: Rules) -> "Levels":
        from bullheads.games.hornochsen.bots.levels import LEVELS

        return LEVELS

    def coach(self, rules: Rules) -> "Coach":
        from bullheads.games.hornochsen.bots.levels import COACH

        return COACH

    def felt(self) -> "Felt":
        from bullheads.games.hornochsen.felt import HornochsenFelt

        return HornochsenFelt()

    def encoding(self, rules: Rules) -> "Encoding":
        from bullheads.games.hornochsen.encoding import HornochsenEncoding

        return HornochsenEncoding(rules)


GAME = Hornochsen((HORNOCHSEN,))
