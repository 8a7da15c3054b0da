"""The coaches of the row games."""

from bullheads.coach.generic import Coach
from bullheads.engine.rules import Rules
from bullheads.games.rows.sim.known import knows


class RowsCoach(Coach):
    """For any way of placing."""

    odds = puzzles = True


class ExpertCoach(RowsCoach):
    """For the rules that the simulator knows."""

    compiled = True


def coach_for(rules: Rules) -> Coach:
    return ExpertCoach() if knows(rules) else RowsCoach()
