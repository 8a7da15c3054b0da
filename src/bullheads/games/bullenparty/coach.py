"""The coach of Bullenparty. It weighs moves as `expert` does, and plays whole deals only to forecast."""

from collections.abc import Sequence
from functools import partial

from bullheads.bots.budget import Budget
from bullheads.coach.findings import Verdict
from bullheads.coach.generic import Coach
from bullheads.coach.judging import Judge, PlayOutJudge
from bullheads.coach.turns import Turn
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.bullenparty.bots.casual import CasualBot
from bullheads.games.bullenparty.bots.levels import play_outs

_WHOLE_DEALS, _ROUNDS = 200, 900  # play-outs for a forecast, and for a verdict


class PartyJudge(PlayOutJudge):
    def __init__(self, start: Game) -> None:
        super().__init__(start, partial(play_outs, to_the_end=True), _WHOLE_DEALS)
        self._of_rounds, self._of_stacks = (PlayOutJudge(start, play_outs, each) for each in (_ROUNDS, 6))

    def verdict(self, view: View, made: Move, seed: int) -> Verdict:
        return (self._of_stacks if made.kind == "stack" else self._of_rounds).verdict(view, made, seed)


class PartyCoach(Coach):
    def hint_budget(self, view: View) -> Budget:
        return Budget(guesses=8 if view.decision == "stack" else 400)

    def judge(self, turns: Sequence[Turn]) -> Judge:
        return PartyJudge(turns[0].before)


COACH = PartyCoach(play_outs, quick=CasualBot)
