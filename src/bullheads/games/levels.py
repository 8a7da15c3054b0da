"""The built-in bots by name, for whichever game they are shown."""

from numbers import Integral
from random import Random

from bullheads.bots.bot import Bot, ClosableBot
from bullheads.bots.budget import Budget
from bullheads.bots.errors import UnknownBot
from bullheads.bots.levels import LADDER, SEARCHING, TITLES, Level, Levels, read_bot
from bullheads.engine.moves import Move
from bullheads.engine.rules import Rules
from bullheads.engine.variants import MIN_PLAYERS, VARIANTS
from bullheads.engine.view import View
from bullheads.games import definition_of
from bullheads.text import Text


def levels_of(rules: Rules) -> Levels:
    return definition_of(rules).levels(rules)


def ladder_of(rules: Rules) -> list[str]:
    """The levels to offer a player, the weakest first."""
    return [name for name in LADDER if name in levels_of(rules)]


def level_of(rules: Rules, name: str) -> Level:
    """The level of a bot with this name, which is refused if it cannot play by these rules."""
    level, levels = read_bot(name)[0], levels_of(rules)
    if level not in levels:
        raise UnknownBot(
            Text(
                "%(level)r cannot play by these rules. Choose from: %(names)s.",
                level=level,
                names=", ".join(levels),
            )
        )
    return levels[level]


def nearest_level(rules: Rules, wanted: str) -> str:
    """That level, or if these rules lack it, their strongest."""
    levels = levels_of(rules)
    return wanted if wanted in levels else list(levels)[-1]


def best_searcher(rules: Rules) -> str:
    """The strongest that searches, and so can put figures to its moves."""
    return [name for name in levels_of(rules) if name in SEARCHING][-1]


def quickest_level(rules: Rules) -> str:
    """The strongest that does not search."""
    return [name for name in levels_of(rules) if name not in SEARCHING][-1]


class NamedBot(ClosableBot):
    def __init__(self, level: str, budget: Budget | None, seed: int | None) -> None:
        self.name, self._level, self._budget = level, level, budget
        self._rng = Random(int(seed) if isinstance(seed, Integral) else seed)
        self._made: tuple[Rules, Bot] | None = None

    def for_rules(self, rules: Rules) -> Bot:
        if not self._made or self._made[0] is not rules:
            self._made = rules, level_of(rules, self._level).make(self._rng, self._budget)
        return self._made[1]

    def choose(self, view: View) -> Move:
        return self.for_rules(view.rules).choose(view)


def built_in_bot(name: str, seed: int | None = None) -> NamedBot:
    """Such as `casual`, `rollout:200` or `expert:20ms`. A seed repeats all but a timed one."""
    bot = NamedBot(*read_bot(name), seed)
    bot.name = name
    return bot


def warm_up(*levels: str) -> None:
    """Load or compile what these levels, or all, need in any game, so that no first move is slow."""
    games = (levels_of(Rules.new(variant, MIN_PLAYERS, {})) for variant in VARIANTS)
    for load in {game[name].warm_up: None for game in games for name in levels or TITLES if name in game}:
        load()
