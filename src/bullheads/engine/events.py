"""What happened after a move. Every event is public: a secret pick has none."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from bullheads.engine.rules import Rules
from bullheads.text import Text


class Event:
    __slots__ = ()
    seconds: ClassVar[float]  # for which a table shows it at normal speed; clocks wait that long

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text | None:
        """What happened and why, if that needs words. The seat `reader` is spoken to as "you"."""
        return None


@dataclass(frozen=True, slots=True)
class DealEnded(Event):
    seconds = 7.0

    scores: tuple[int, ...]
    totals: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    seconds = 0.0

    winners: tuple[int, ...]
