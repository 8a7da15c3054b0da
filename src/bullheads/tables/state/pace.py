"""How long things take at a table, in seconds."""

import time

from bullheads.games.rows.rules.events import (
    DealEnded,
    Drafted,
    Event,
    GameEnded,
    Kept,
    Placed,
    Revealed,
    Took,
)

AWAY = 60.0  # before an absent player gets a stand-in, or an absent host a successor
STAND_IN = 1.5  # after the animation, so that there is a moment to take the seat back
GRACE = 10.0  # the least that a clock allows when a deserted or restarted table wakes

_ANIMATION = {
    Drafted: 0.25,  # a full table drafts a hundred cards
    Revealed: 1.3,
    Placed: 0.45,
    Took: 2.0,
    Kept: 1.5,
    DealEnded: 7.0,
    GameEnded: 0.0,
}


def animation(event: Event) -> float:
    """How long pages show an event at normal speed. Clocks wait that long."""
    return _ANIMATION[type(event)]


class Clock:
    """Wall time, which survives a restart and is shared by servers. Tests substitute a faster one."""

    def now(self) -> float:
        return time.time()

    def until(self, moment: float) -> float:
        """Real seconds from now to that moment."""
        return moment - self.now()
