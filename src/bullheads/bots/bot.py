"""What a bot is, and the simplest one."""

from abc import ABC, abstractmethod
from random import Random
from typing import Protocol, Self

from bullheads.engine.errors import OutOfTurn
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.text import Text


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""
        ...


class ClosableBot(ABC):
    """What a name gives. Any can be closed, so that the caller need not know which has a process."""

    name: str  # in a match's results

    @abstractmethod
    def choose(self, view: View) -> Move: ...

    def close(self) -> None:  # noqa: B027
        """End its processes, if it has any."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def owed_moves(view: View) -> tuple[Move, ...]:
    if moves := view.legal_moves:
        return moves
    raise OutOfTurn(Text("A bot was asked to move for a seat that owes no move."))


class RandomBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Move:
        return self._rng.choice(owed_moves(view))
