"""Computer players. Each is shown one seat's view and nothing else."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from numbers import Integral
from random import Random
from typing import Protocol

from bullheads.bots.advice import Adviser
from bullheads.bots.budget import Budget
from bullheads.bots.errors import UnknownBot
from bullheads.bots.random_bot import RandomBot
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.rows.bots.casual import CasualBot
from bullheads.games.rows.rules.variants import EDITIONS
from bullheads.text import Text


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""
        ...


@dataclass(frozen=True, slots=True)
class Level:
    title: Text
    difficulty: Text
    make: Callable[[Random, Budget | None], Bot]
    searches: bool = False  # in compiled code, for as long as its budget allows


# These two are imported late, as NumPy and Numba are slow to load.
def _rollout(rng: Random, budget: Budget | None) -> Bot:
    from bullheads.games.rows.bots.rollout import RolloutBot

    return RolloutBot(rng, budget)


def _expert(rng: Random, budget: Budget | None) -> Bot:
    from bullheads.games.rows.bots.expert.bot import ExpertBot

    return ExpertBot(rng, budget)


_MEDIUM = Text("Medium")
LEVELS: Mapping[str, Level] = {
    "random": Level(Text("Random"), Text("Easy"), lambda rng, _: RandomBot(rng)),
    "casual": Level(Text("Casual"), _MEDIUM, lambda rng, _: CasualBot(rng)),
    "rollout": Level(Text("Rollout"), _MEDIUM, _rollout, searches=True),
    "expert": Level(Text("Expert"), Text("Hard"), _expert, searches=True),
}


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A bot by name, such as `casual`, `rollout:200` or `expert:20ms`. A seed repeats all but a timed one."""
    level, budget = _read_name(name)
    return level.make(Random(int(seed) if isinstance(seed, Integral) else seed), budget)


def warm_up(name: str) -> None:
    """Load, or compile, all the code that a bot needs, so that its first move is as quick as the rest."""
    level, rng = _read_name(name)[0], Random(0)
    if level.searches:
        bot = level.make(rng, Budget(guesses=1))
        for game in (*(Game.new(variant, 2) for variant in EDITIONS), Game.new(players=2, draft=True)):
            bot.choose(game.deal(rng).view(0))
        assert isinstance(bot, Adviser)
        bot.advise(Game.new(players=2, hand_size=3).deal(rng).view(0))


def _read_name(name: str) -> tuple[Level, Budget | None]:
    kind, colon, budget = str(name).partition(":")
    if kind not in LEVELS or (colon and not LEVELS[kind].searches):
        names = ", ".join([*LEVELS, "rollout:200", "expert:20ms"])
        raise UnknownBot(Text("There is no bot %(name).40r. Choose from: %(names)s.", name=name, names=names))
    return LEVELS[kind], Budget.parse(budget) if colon else None
