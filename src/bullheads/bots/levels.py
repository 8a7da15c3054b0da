"""The levels of bot that a game can have, and the two that every game has."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from bullheads.bots.bot import Bot, RandomBot
from bullheads.bots.budget import Budget
from bullheads.bots.errors import UnknownBot
from bullheads.bots.search import SearchBot
from bullheads.engine.view import View
from bullheads.text import Text

TITLES = {
    "random": Text("Beginner"),
    "casual": Text("Casual"),
    "rollout": Text("Planner"),
    "expert": Text("Expert"),
}
# The levels that players are offered. Each beats the one before in every game, which `rollout` does not.
LADDER = ("random", "casual", "expert")
# These take a budget. With an empty one, `expert` must play at once even if nothing is compiled.
SEARCHING = frozenset({"rollout", "expert"})

EASY, MEDIUM, HARD = Text("Easy"), Text("Medium"), Text("Hard")


@dataclass(frozen=True, slots=True)
class Level:
    difficulty: Text
    make: Callable[[Random, Budget | None], Bot]
    warm_up: Callable[[], None] = lambda: None  # loads or compiles all the code that it needs
    # For a move that keeps nobody waiting and that a seed repeats, if the usual one is too much for that.
    brisk_budget: Callable[[View], Budget | None] = lambda _: None
    least_seconds: float = 0  # with less time than this, it plays better if it does not search at all


Levels: TypeAlias = Mapping[str, Level]  # by name, the weakest first

GENERIC_LEVELS: Levels = {
    "random": Level(EASY, lambda rng, _: RandomBot(rng)),
    "rollout": Level(EASY, SearchBot),
}


def read_bot(name: str) -> tuple[str, Budget | None]:
    """The level and the budget in a name such as `casual`, `rollout:200` or `expert:20ms`."""
    level, colon, budget = str(name).lower().partition(":")
    if level not in TITLES or (colon and level not in SEARCHING):
        names = ", ".join([*TITLES, "rollout:200", "expert:20ms"])
        raise UnknownBot(Text("There is no bot %(name).40r. Choose from: %(names)s.", name=name, names=names))
    return level, Budget.parse(budget) if colon else None
