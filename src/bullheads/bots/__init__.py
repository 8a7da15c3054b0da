"""Computer players. Each is shown one seat's view and nothing else."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Protocol

from bullheads.bots.budget import Budget
from bullheads.bots.casual import CasualBot
from bullheads.bots.errors import UnknownBot
from bullheads.bots.random_bot import RandomBot
from bullheads.rules.moves import Move
from bullheads.rules.view import View
from bullheads.text import Text


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""
        ...


@dataclass(frozen=True, slots=True)
class Level:
    title: Text
    make: Callable[[Random], Bot]


# The bots that a table offers.
LEVELS: Mapping[str, Level] = {
    "random": Level(Text("Random"), RandomBot),
    "casual": Level(Text("Casual"), CasualBot),
}


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A bot by name, such as `casual` or `rollout:200`. With a seed it repeats its choices."""
    kind, colon, budget = name.partition(":")
    if kind == "rollout":
        allowed = Budget.parse(budget) if colon else None
        from bullheads.bots.rollout import RolloutBot  # late, as NumPy and Numba are slow to load

        return RolloutBot(Random(seed), allowed)
    if name not in LEVELS:
        names = ", ".join([*LEVELS, "rollout", "rollout:200", "rollout:10ms"])
        raise UnknownBot(Text("There is no bot %(name).40r. Choose from: %(names)s.", name=name, names=names))
    return LEVELS[name].make(Random(seed))
