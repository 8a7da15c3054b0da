"""The coach of Bullenparty. It weighs moves as `expert` does, and plays whole deals only to forecast."""

from collections.abc import Iterator, Sequence
from functools import partial

from bullheads.bots.budget import Budget
from bullheads.coach.comparing import Cause, Part
from bullheads.coach.findings import Verdict
from bullheads.coach.generic import Coach
from bullheads.coach.hints import Hint
from bullheads.coach.judging import Judge, PlayOutJudge
from bullheads.coach.turns import Turn
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.bullenparty.bots.casual import CasualBot
from bullheads.games.bullenparty.bots.levels import play_outs
from bullheads.games.bullenparty.rules.view import PartyView
from bullheads.text import Text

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


def _causes(view: View, part: Part, better: Hint, worse: Hint) -> Iterator[Cause]:
    one, other = better.choice, worse.choice
    if part != "own":
        return
    if view.decision == "bid" and one.card and other.card:
        if one.card < other.card and len(PartyView.of(view).in_round) > 1:
            yield Cause(
                "bid low", Text("The lower bid chooses earlier."), Text("The higher bid chooses later.")
            )
        if view.rules.deck.bulls(one.card) < view.rules.deck.bulls(other.card):
            saving = Text("It keeps your %(other)s, which has more bulls.", other=other.card)
            yield Cause("bid cheap", saving, Text("It discards a card with more bulls."))
    if one.takes and other.takes and one.zone is not None and other.zone is not None:
        zones = view.scene().zones
        bulls, fewer = (view.rules.deck.bulls(zones[zone].cards) for zone in (one.zone, other.zone))
        if bulls > fewer:
            yield Cause("rich row", Text("It is the richer row."), Text("It is a poorer row."))


COACH = PartyCoach(play_outs, quick=CasualBot, causes=_causes)
