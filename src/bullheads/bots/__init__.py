"""Computer players. Each is shown one seat's view and nothing else."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Protocol

from bullheads.bots.casual import CasualBot
from bullheads.bots.random_bot import RandomBot
from bullheads.rules.moves import Move
from bullheads.rules.view import View
from bullheads.text import BullheadsError, Text


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""
        ...


class UnknownBot(BullheadsError, ValueError):
    """No bot has that name."""


@dataclass(frozen=True, slots=True)
class Level:
    title: Text
    make: Callable[[Random], Bot]


LEVELS: Mapping[str, Level] = {
    "random": Level(Text("Random"), RandomBot),
    "casual": Level(Text("Casual"), CasualBot),
}


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A bot by name. With a seed it repeats its choices."""
    if name not in LEVELS:
        raise UnknownBot(
            Text("There is no bot %(name).40r. Choose from: %(names)s.", name=name, names=", ".join(LEVELS))
        )
    return LEVELS[name].make(Random(seed))
