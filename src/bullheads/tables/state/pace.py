"""How long things take at a table, in seconds."""

import time

AWAY = 60.0  # before an absent player gets a stand-in, or an absent host a successor
STAND_IN = 1.5  # after the animation, so that there is a moment to take the seat back
GRACE = 10.0  # the least that a clock allows when a deserted or restarted table wakes


class Clock:
    """Wall time, which survives a restart and is shared by servers. Tests substitute a faster one."""

    def now(self) -> float:
        return time.time()

    def until(self, moment: float) -> float:
        """Real seconds from now to that moment."""
        return moment - self.now()
