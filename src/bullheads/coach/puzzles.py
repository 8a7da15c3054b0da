"""Weighing a second try at a decision that a review found to be a mistake."""

from dataclasses import dataclass
from enum import Enum

from bullheads.coach.hints import Hints
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.text import Text

_AS_GOOD = 0.3  # bulls of lead


class Outcome(Enum):
    BEST = Text("Right! That is the best move.")
    AS_GOOD = Text("Right! That is about as strong as the best move.")
    REPEATED = Text("No, that was the mistake.")
    WORSE = Text("No, there is a better move.")
    UNWEIGHED = Text(
        "That is not the coach's choice. It is still warming up, and cannot say how close you were."
    )
    GIVEN_UP = Text("Here is the best move.")

    @property
    def right(self) -> bool:
        return self in (Outcome.BEST, Outcome.AS_GOOD)


@dataclass(frozen=True)
class Puzzle:
    view: View
    players: tuple[str, ...]
    made: Move
    best: Move
    loss: float  # of lead

    def outcome(self, tried: Move | None, hints: Hints) -> Outcome:
        """The best move and the mistake are the review's. Fresh hints weigh the others."""
        if tried is None:
            return Outcome.GIVEN_UP
        if tried in (self.best, self.made):
            return Outcome.BEST if tried == self.best else Outcome.REPEATED
        estimates = {hint.choice.move: hint.estimate for hint in hints if hint.estimate}
        if not estimates:
            return Outcome.UNWEIGHED
        place, best = list(estimates).index, estimates[self.best]
        # However noisy the search, a try must be nearer to the best than to the mistake.
        leeway = min(max(_AS_GOOD, best.error), self.loss / 2)
        close = place(tried) < place(self.best) or abs(best.lead - estimates[tried].lead) <= leeway
        return Outcome.AS_GOOD if close and place(tried) < place(self.made) else Outcome.WORSE
