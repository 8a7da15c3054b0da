"""The help that a game offers. Every game has hints, the card tracker and a review."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from bullheads.bots.bot import Bot
from bullheads.bots.budget import Budget
from bullheads.bots.search import PlayOuts, played_out, random_play_outs
from bullheads.coach.comparing import Causes, compared, taking
from bullheads.coach.hints import Hint, Hints, choices, searched_hints
from bullheads.coach.judging import Judge, PlayOutJudge
from bullheads.coach.turns import Turn
from bullheads.engine.cards import Card, Cards
from bullheads.engine.view import View
from bullheads.text import Text

_USUAL_MOVES = 7000  # in all the play-outs for one decision of a review, as games differ greatly in length
_HINT_EFFORT = 3  # times a review's, as only one decision waits for it


@dataclass(frozen=True)
class Coach:
    """It needs only the rules. A game that has quicker or wiser play-outs passes them in."""

    odds: ClassVar[bool] = False  # a hint has the card's chance of taking a row in this turn
    # A chance that is passed up is usually still there in the next turn, so it must not count in both.
    chances_last: ClassVar[bool] = False
    # Of what a player's mistakes add up to, the share that best play in their seat really gains.
    share_gained: ClassVar[float] = 1
    caveat: ClassVar[Text | None] = Text(
        "The coach compares moves by playing deals out in a simple way, so its figures are rough."
    )

    play_outs: PlayOuts = random_play_outs
    effort: int | None = None  # play-outs for one decision of a review, times the number of players
    quick: Callable[[Random], Bot] | None = None  # stands in while the play-outs are being compiled
    causes: Causes = taking

    def hints(self, view: View) -> Hints:
        """One for each legal move. Asking again gives the same."""
        return compared(
            view, searched_hints(view, self.play_outs, self.hint_budget(view), Random(0)), self.causes
        )

    def quick_hints(self, view: View) -> Hints:
        """Without compiled code."""
        if not self.quick:
            return self.hints(view)
        choice = choices(view)[self.quick(Random(0)).choose(view)]
        return [Hint(choice, choice.preview)]

    def hint_budget(self, view: View) -> Budget:
        return Budget(max(_HINT_EFFORT * self._play_outs_for(view) // len(view.legal_moves), 4))

    def judge(self, turns: Sequence[Turn]) -> Judge:
        start = turns[0].before
        return PlayOutJudge(start, self.play_outs, self._play_outs_for(start.view(0)))

    def takes(self, turn: Turn) -> dict[int, Cards]:
        """By seat, the row that it took, in a game that has rows to take."""
        return {}

    def placing(self, view: View) -> Card | None:
        """The card for which the seat is choosing a place, if that is its decision."""
        return None

    def _play_outs_for(self, view: View) -> int:
        if self.effort:
            return self.effort // view.rules.players
        whole_deal = played_out(view.rules.guess(view, Random(0)), Random(0)).moves
        return max(_USUAL_MOVES // max(len(whole_deal), 10), 6)
