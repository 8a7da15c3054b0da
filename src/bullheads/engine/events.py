"""What happened after a move. Every event is public: a secret pick has none."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from bullheads.engine.rules import Rules
from bullheads.engine.scene import Trace, Zone
from bullheads.text import Text


class Event:
    __slots__ = ()
    seconds: ClassVar[float]  # for which a table shows it at normal speed; clocks wait that long
    restarts_clock: ClassVar[bool] = False  # it asks something new, even of the same seat
    opens_turn: ClassVar[bool] = False  # it and the events after it belong to the next turn

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text | None:
        """What happened and why, if that needs words. The seat `reader` is spoken to as "you"."""
        return None

    @property
    def routine(self) -> bool:
        """Whether the table shows it well enough, so that a short account can leave its sentence out."""
        return False

    def merged(self, following: "Event") -> "Event | None":
        """One event that tells of both, if they read better as one afterwards."""
        return None

    def traces(self) -> Sequence[Trace]:
        return ()

    def changed(self, rules: Rules) -> Mapping[int, Zone]:
        """Zones as it leaves them, by index. Only for a move whose events are shown one by one."""
        return {}


def account(events: Sequence[Event]) -> tuple[list[Event], list[Event]]:
    """The events to tell under a turn's heading, and those to tell under the next turn's."""
    told: list[Event] = []
    for index, event in enumerate(events):
        if event.opens_turn:
            return told, list(events[index + 1 :])
        if told and (both := told[-1].merged(event)):
            told[-1] = both
        else:
            told.append(event)
    return told, []


class Unheard(list[Event]):
    """Events that nobody will read, as in a search. The rules may save the time of making them."""


@dataclass(frozen=True, slots=True)
class DealEnded(Event):
    seconds = 7.0

    scores: tuple[int, ...]
    totals: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    seconds = 0.0

    winners: tuple[int, ...]
