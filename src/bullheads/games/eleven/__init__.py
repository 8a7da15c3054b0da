"""11 nimmt!: get rid of your cards on piles that accept only the next ten numbers."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from bullheads.engine.rules import Rules
from bullheads.games.definition import GameDefinition
from bullheads.games.eleven.rules.events import PileTaken, Played, TurnEnded, WentOut
from bullheads.games.eleven.rules.setup import ELEVEN

if TYPE_CHECKING:
    from bullheads.bots.levels import Levels
    from bullheads.coach.generic import Coach
    from bullheads.coach.highlights import Award
    from bullheads.coach.turns import Turn
    from bullheads.engine.game import Game
    from bullheads.games.encoding import Encoding
    from bullheads.games.felt import Felt

__all__ = ["GAME", "PileTaken", "Played", "TurnEnded", "WentOut"]


class Eleven(GameDefinition):
    def levels(self, rules: Rules) -> "Levels":
        from bullheads.games.eleven.bots.levels import LEVELS

        return LEVELS

    def coach(self, rules: Rules) -> "Coach":
        from bullheads.games.eleven.coach import COACH

        return COACH

    def awards(self, game: "Game", turns: "Sequence[Turn]") -> "Iterable[Award]":
        from bullheads.games.eleven.awards import biggest_pile

        return biggest_pile(game, turns)

    def felt(self) -> "Felt":
        from bullheads.games.eleven.felt import ElevenFelt

        return ElevenFelt()

    def encoding(self, rules: Rules) -> "Encoding":
        from bullheads.games.eleven.encoding import ElevenEncoding

        return ElevenEncoding(rules)


GAME = Eleven((ELEVEN,))
