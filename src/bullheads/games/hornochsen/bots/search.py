"""A search that spends its guesses on ever fewer moves, as a turn can offer forty."""

from bullheads.bots.budget import Budget
from bullheads.bots.search import Mean, SearchBot
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.hornochsen.rules.view import HornochsenView

_EFFORT = 9000  # guesses, times the cards that are yet to be played
_USUAL_SECONDS = 0.04  # about what that takes
_PER_SPECIAL = 4  # cards that it counts as, since it is tried on every row
_FEWEST_CARDS = 15  # with fewer, most of the time goes on counting the results


def usual_guesses(view: View) -> int:
    specials = sum(map(len, HornochsenView.of(view).specials))
    return _EFFORT // max(sum(view.hand_sizes) + _PER_SPECIAL * specials, _FEWEST_CARDS)


class NarrowingBot(SearchBot):
    def _usual_budget(self, view: View) -> Budget:
        return Budget(guesses=usual_guesses(view))

    def _contenders(self, view: View, leads: dict[Move, Mean], best: Move) -> dict[Move, Mean]:
        """Each round then costs about the same, and two or three moves get the whole budget."""
        budget = self._budget or self._usual_budget(view)
        guesses = budget.guesses or int(usual_guesses(view) * budget.seconds / _USUAL_SECONDS)
        room = max(1 + 2 * guesses // leads[best].count, 2)
        ranked = sorted(super()._contenders(view, leads, best).items(), key=lambda item: -item[1].value)
        return dict(ranked[:room])
