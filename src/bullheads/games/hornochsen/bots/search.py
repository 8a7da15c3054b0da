"""A search that spends its guesses on ever fewer moves, as a turn can offer forty."""

from bullheads.bots.budget import USUAL_GUESSES, Budget
from bullheads.bots.search import Mean, SearchBot
from bullheads.engine.moves import Move
from bullheads.engine.view import View

_EFFORT = 9000  # guesses, times the cards that are yet to be played
_FEWEST_CARDS = 15  # with fewer, most of the time goes on counting the results


def usual_guesses(view: View) -> int:
    return _EFFORT // max(sum(view.hand_sizes), _FEWEST_CARDS)


class NarrowingBot(SearchBot):
    def _usual_budget(self, view: View) -> Budget:
        return Budget(guesses=usual_guesses(view))

    def _contenders(self, leads: dict[Move, Mean], best: Move, budget: Budget) -> dict[Move, Mean]:
        """Each round then costs about the same, and two or three moves get the whole budget."""
        room = 1 + 2 * (budget.guesses or USUAL_GUESSES) // leads[best].count
        ranked = sorted(super()._contenders(leads, best, budget).items(), key=lambda item: -item[1].value)
        return dict(ranked[:room])
