"""What a game gives the rest of Bullheads beside its rules.

The parts are imported late, as some are slow to load and a program may need only the rules.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from bullheads.engine.options import Option
from bullheads.engine.rules import Rules
from bullheads.engine.variants import Variant
from bullheads.engine.view import View
from bullheads.formats.views import view_data

if TYPE_CHECKING:
    from bullheads.bots.levels import Levels
    from bullheads.coach.generic import Coach
    from bullheads.coach.highlights import Award
    from bullheads.coach.turns import Turn
    from bullheads.engine.game import Game
    from bullheads.games.dealer import Dealer
    from bullheads.games.encoding import Encoding
    from bullheads.games.felt import Felt
    from bullheads.games.simulator import Simulator


@dataclass(frozen=True)
class GameDefinition(ABC):
    """The defaults work for any game."""

    variants: tuple[Variant, ...]
    options: Mapping[str, Option] = field(default_factory=dict)  # beside `target` and `deals`

    def levels(self, rules: Rules) -> "Levels":
        """The bots that can play by these rules, the weakest first."""
        from bullheads.bots.levels import GENERIC_LEVELS

        return GENERIC_LEVELS

    def coach(self, rules: Rules) -> "Coach":
        from bullheads.coach.generic import Coach

        return Coach()

    def felt(self) -> "Felt":
        """What the game adds to the messages that a table sends."""
        from bullheads.games.felt import Felt

        return Felt()

    def awards(self, game: "Game", turns: "Sequence[Turn]") -> "Iterable[Award]":
        """Those of a finished game that its totals alone do not give, the most telling first."""
        from bullheads.coach.highlights import biggest_turn

        return biggest_turn(game, turns)

    def position(self, view: View) -> dict[str, Any]:
        """What an outside program is sent when it owes a move."""
        return view_data(view)

    def view_data(self, view: View) -> dict[str, Any]:
        """All of a view, for a bot at another computer."""
        return view_data(view)

    def completed(self, view: View, data: Mapping[str, Any]) -> View:
        """A view that was read from `view_data`, with whatever that adds to its fields."""
        return view

    def simulator(self, rules: Rules) -> "Simulator | None":
        """Compiled code that plays exactly these rules, if the game has any."""
        return None

    def dealer(self, rules: Rules) -> "Dealer":
        """How OpenSpiel deals it."""
        from bullheads.games.dealer import Dealer

        return Dealer(rules)

    @abstractmethod
    def encoding(self, rules: Rules) -> "Encoding":
        """Its actions and observations, for the environments."""
