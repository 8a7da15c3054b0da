"""The levels of the row games. The compiled ones are imported late, as NumPy and Numba are slow to load."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from bullheads.bots.budget import USUAL_GUESSES, Budget
from bullheads.bots.levels import EASY, HARD, MEDIUM, Level, Levels
from bullheads.bots.search import SearchBot
from bullheads.engine.game import Game
from bullheads.engine.rules import Rules
from bullheads.engine.view import View
from bullheads.games.rows.bots.casual import CasualBot
from bullheads.games.rows.bots.random_bot import RandomCardBot
from bullheads.games.rows.rules.variants import EDITIONS
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.known import knows

if TYPE_CHECKING:
    from bullheads.games.rows.bots.expert.bot import ExpertBot
    from bullheads.games.rows.bots.rollout import RolloutBot


def rollout(rng: Random, budget: Budget | None) -> "RolloutBot":
    from bullheads.games.rows.bots.rollout import RolloutBot

    return RolloutBot(rng, budget)


def expert(rng: Random, budget: Budget | None) -> "ExpertBot":
    from bullheads.games.rows.bots.expert.bot import ExpertBot

    return ExpertBot(rng, budget)


def _warm_up(make: Callable[[Random, Budget], "RolloutBot | ExpertBot"]) -> None:
    rng = Random(0)
    bot = make(rng, Budget(guesses=1))
    for game in (*(Game.new(variant, 2) for variant in EDITIONS), Game.new(players=2, draft=True)):
        bot.choose(game.deal(rng).view(0))
    bot.advise(RowsView.of(Game.new(players=2, hand_size=3).deal(rng).view(0)))


def brisk_budget(view: View) -> Budget:
    """A guess costs about the number of choices times the hand's size."""
    view = RowsView.of(view)
    size = view.rules.variant.hand_size if view.pool else len(view.hand)
    return Budget(guesses=min(USUAL_GUESSES, max(60_000 // max(size * (len(view.pool) or size), 1), 16)))


_RANDOM = Level(EASY, lambda rng, _: RandomCardBot(rng))
_CASUAL = Level(MEDIUM, lambda rng, _: CasualBot(rng))
# On the Python rules, `rollout` makes too few guesses to get past `casual`.
_ANY_RULES = {
    "random": _RANDOM,
    "rollout": Level(MEDIUM, partial(SearchBot, quick=CasualBot)),
    "casual": _CASUAL,
}
_SIMULATED = {
    "random": _RANDOM,
    "casual": _CASUAL,
    "rollout": Level(MEDIUM, rollout, partial(_warm_up, rollout), brisk_budget),
    "expert": Level(HARD, expert, partial(_warm_up, expert), brisk_budget),
}


def levels_for(rules: Rules) -> Levels:
    return _SIMULATED if knows(rules) else _ANY_RULES
