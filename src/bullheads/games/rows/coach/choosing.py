"""The coaches of the row games. The compiled parts are imported late, as Numba is slow to load."""

from collections.abc import Sequence

from bullheads.coach.comparing import compared
from bullheads.coach.generic import Coach
from bullheads.coach.hints import Hints
from bullheads.coach.judging import Judge
from bullheads.coach.turns import Turn
from bullheads.engine.cards import Card, Cards
from bullheads.engine.rules import Rules
from bullheads.engine.view import View
from bullheads.games.rows.bots.levels import brisk_budget
from bullheads.games.rows.coach.causes import causes
from bullheads.games.rows.coach.hints import expert_hints, first_impressions, hints
from bullheads.games.rows.coach.sampling import play_outs
from bullheads.games.rows.rules.events import Took
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.known import knows


class RowsCoach(Coach):
    """For any way of placing."""

    odds = True

    def hints(self, view: View) -> Hints:
        return compared(view, hints(view, f"rollout:{self.hint_budget(view).guesses}", 0), causes)

    def takes(self, turn: Turn) -> dict[int, Cards]:
        return {event.seat: event.cards for event in turn.events if isinstance(event, Took)}

    def placing(self, view: View) -> Card | None:
        return RowsView.of(view).next_card if view.decision == "row" else None


class ExpertCoach(RowsCoach):
    """For the rules that the simulator knows."""

    caveat = None

    def hints(self, view: View) -> Hints:
        from bullheads.games.rows.coach.weighing import weighed

        view = RowsView.of(view)
        return compared(view, expert_hints(view, weighed(view, brisk_budget(view).guesses or 1, 0)), causes)

    def quick_hints(self, view: View) -> Hints:
        from bullheads.games.rows.bots.expert.bot import ranked_by_policy

        view = RowsView.of(view)
        return first_impressions(view, ranked_by_policy(view))

    def judge(self, turns: Sequence[Turn]) -> Judge:
        from bullheads.games.rows.coach.judging import ExpertJudge

        return ExpertJudge(turns)


def coach_for(rules: Rules) -> Coach:
    return ExpertCoach() if knows(rules) else RowsCoach(play_outs)
