"""What a player's decisions say over many games. Each figure is one game's, in bulls a deal, oldest first."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

from bullheads.engine.themes import Theme, Themed
from bullheads.text import Plural, Text, tenths

LATELY = 5  # games
_BEFORE, _FEWEST_BEFORE = 10, 3  # games before those, to compare them with
_BY_CHANCE = 0.025  # for each of the two directions


def running_mean(figures: Sequence[float], games: int) -> list[float]:
    """After each game, the mean of that many of the most recent."""
    return [fmean(figures[max(end - games, 0) : end]) for end in range(1, len(figures) + 1)]


def better_or_worse(gained: float) -> Text:
    """For a mean over games that may want their scores either way."""
    if not round(gained, 1):
        return Text("even")
    if gained > 0:
        return Text("%(amount)s better", amount=tenths(gained))
    return Text("%(amount)s worse", amount=tenths(-gained))


@dataclass(frozen=True)
class Form:
    """What mistakes cost in the latest games, and in those before."""

    lately: Sequence[float]
    before: Sequence[float]

    @classmethod
    def of(cls, costs: Sequence[float]) -> "Form":
        return cls(costs[-LATELY:], costs[:-LATELY][-_BEFORE:])

    @property
    def change(self) -> int:
        """1 for better, -1 for worse, and 0 unless few other orders of the same games differ as much."""
        if len(self.before) < _FEWEST_BEFORE or _about(self.lately) == _about(self.before):
            return 0
        own = sum(self.lately)
        sums = [sum(some) for some in combinations([*self.lately, *self.before], len(self.lately))]
        if sum(other <= own for other in sums) <= _BY_CHANCE * len(sums):
            return 1
        return -1 if sum(other >= own for other in sums) <= _BY_CHANCE * len(sums) else 0

    def headline(self, theme: Theme) -> Text:
        cost, games = _about(self.lately), len(self.lately)
        if cost and games == 1:
            return Themed(
                "In your last game, mistakes and slips cost you about %(num)s [bulls] a deal.", theme, cost
            )
        if cost:
            return Themed(
                "In your last %(games)s games, mistakes and slips cost you about %(num)s [bulls] a deal.",
                theme,
                cost,
                games=games,
            )
        return Plural(
            "In your last game, mistakes and slips cost you next to nothing.",
            "In your last %(num)s games, mistakes and slips cost you next to nothing.",
            games,
        )

    @property
    def trend(self) -> Text:
        if (missing := LATELY + _FEWEST_BEFORE - len(self.lately) - len(self.before)) > 0:
            return Plural(
                "Play %(num)s more game, and the coach starts to look for a trend.",
                "Play %(num)s more games, and the coach starts to look for a trend.",
                missing,
            )
        facts = {"cost": _about(self.before), "games": len(self.before)}
        return {
            1: Text(
                "You are getting better: that is down from %(cost)s in the %(games)s games before.", **facts
            ),
            0: Text("That is no clear change from the %(games)s games before.", **facts),
            -1: Text("That is up from %(cost)s in the %(games)s games before.", **facts),
        }[self.change]


def _about(costs: Sequence[float]) -> int:
    """By chance, a review can put a player's moves a little above the best."""
    return max(round(fmean(costs)), 0)
