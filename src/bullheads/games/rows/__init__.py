"""The row games: 6 nimmt! and its editions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from bullheads.engine.rules import Rules
from bullheads.engine.view import View
from bullheads.games.definition import GameDefinition
from bullheads.games.rows.positions.position import to_position
from bullheads.games.rows.rules.options import ROWS_OPTIONS
from bullheads.games.rows.rules.variants import EDITIONS
from bullheads.games.rows.rules.view import RowsView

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


class RowGames(GameDefinition):
    def levels(self, rules: Rules) -> "Levels":
        from bullheads.games.rows.bots.levels import levels_for

        return levels_for(rules)

    def coach(self, rules: Rules) -> "Coach":
        from bullheads.games.rows.coach.choosing import coach_for

        return coach_for(rules)

    def awards(self, game: "Game", turns: "Sequence[Turn]") -> "Iterable[Award]":
        from bullheads.games.rows.awards import awards

        return awards(game, turns)

    def felt(self) -> "Felt":
        from bullheads.games.rows.felt import RowsFelt

        return RowsFelt()

    def position(self, view: View) -> dict[str, Any]:
        return to_position(view)

    def view_data(self, view: View) -> dict[str, Any]:
        return super().view_data(view) | {"marker": RowsView.of(view).marker}

    def completed(self, view: View, data: Mapping[str, Any]) -> View:
        placing, marker = RowsView.of(view).rules.variant.placing, data["marker"]
        return view if marker is None else replace(view, rows=placing.marked(view.rows, marker))

    def simulator(self, rules: Rules) -> "Simulator | None":
        from bullheads.games.rows.simulator import simulator_for

        return simulator_for(rules)

    def encoding(self, rules: Rules) -> "Encoding":
        from bullheads.games.rows.encoding import encoding_for

        return encoding_for(rules)

    def dealer(self, rules: Rules) -> "Dealer":
        from bullheads.games.rows.dealer import RowsDealer

        return RowsDealer(rules)


GAME = RowGames(tuple(EDITIONS.values()), ROWS_OPTIONS)
