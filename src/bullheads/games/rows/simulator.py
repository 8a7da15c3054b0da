"""The way into the compiled simulator. Its parts are imported late, as Numba is slow to load."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullheads.engine.rules import Rules
from bullheads.games.encoding import Array
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.sim.known import knows
from bullheads.games.simulator import Simulator, Tables


@dataclass(frozen=True)
class RowsSimulator:
    rules: RowsRules

    def random_deals(self, sets: int, *seed: int) -> tuple[Array, int]:
        from bullheads.games.rows.sim.random_deals import random_deals

        return random_deals(self.rules, sets, *seed), self.rules.variant.hand_size

    def tables(self, count: int, random: Sequence[bool]) -> Tables:
        from bullheads.games.rows.vector.tables import RowsTables

        return RowsTables(self.rules, count, random)


def simulator_for(rules: Rules) -> Simulator | None:
    return RowsSimulator(RowsRules.of(rules)) if knows(rules) else None
