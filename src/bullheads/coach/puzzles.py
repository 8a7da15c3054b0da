"""Weighing a second try at a decision that a review found to be a mistake."""

from dataclasses import dataclass
from enum import Enum

from bullheads.coach.comparing import least_gap
from bullheads.coach.hints import Hints, choices
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.text import Text, tenths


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
        by_move = {hint.choice.move: hint for hint in hints}
        leads = {move: hint.estimate.lead for move, hint in by_move.items() if hint.estimate}
        if not leads:
            return Outcome.UNWEIGHED
        # However noisy the search, a try must be nearer to the best than to the mistake.
        leeway, place = min(least_gap(by_move[self.best], by_move[tried]), self.loss / 2), list(leads).index
        close = place(tried) < place(self.best) or abs(leads[self.best] - leads[tried]) < leeway
        return Outcome.AS_GOOD if close and place(tried) < place(self.made) else Outcome.WORSE

    def reasons(self, move: Move, hints: Hints) -> list[Text]:
        """How a move compares, and what the position says of it."""
        hint = next((hint for hint in hints if hint.choice.move == move), None)
        reason = hint.reason if hint else choices(self.view)[move].preview
        why = hint.why.text if hint and hint.why and self._agrees(move, hints) else None
        if why and move != self.best:
            return [why]
        if move == self.made:
            why = Text(
                "It is %(amount)s %(bulls)s worse than the best, counting what the others score.",
                amount=tenths(self.loss),
                bulls=self.view.rules.variant.theme.plural,
            )
        return [text for text in (why, reason) if text]

    def _agrees(self, move: Move, hints: Hints) -> bool:
        """Whether the fresh search's comparison fits the answer. It sets the best against the runner-up."""
        if hints[0].choice.move != self.best:
            return False
        other = hints[1] if move == self.best else next(hint for hint in hints if hint.choice.move == move)
        close = other.why is not None and other.why.cause == "close"
        return close == self.outcome(other.choice.move, hints).right
