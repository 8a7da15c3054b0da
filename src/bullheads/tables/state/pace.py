"""How long things take at a table, in seconds."""

import re
import time
from contextlib import suppress
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from bullheads.tables.errors import Refused
from bullheads.text import Plural, Text, joined

AWAY = 60.0  # before an absent player gets a stand-in, or an absent host a successor
GUEST = 15.0  # that a live table waits for a guest bot, connected or not
STAND_IN = 1.5  # after the animation, so that there is a moment to take the seat back
GRACE = 10.0  # the least that a clock allows when a deserted or restarted table wakes

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
SLOW_CLOCKS = range(HOUR, 14 * DAY + 1)


def in_words(seconds: float) -> Text:
    """The two largest units, rounded down, as in "2 days 5 hours"."""
    if seconds < MINUTE:
        return Plural("%(num)s second", "%(num)s seconds", int(seconds))
    days, rest = divmod(int(seconds), DAY)
    hours, minutes = divmod(rest // MINUTE, 60)
    in_hours = Plural("%(num)s hour", "%(num)s hours", hours)
    in_minutes = Plural("%(num)s minute", "%(num)s minutes", minutes)
    if days:
        in_days = Plural("%(num)s day", "%(num)s days", days)
        return joined(in_days, in_hours) if hours else in_days
    if hours:
        return joined(in_hours, in_minutes) if minutes else in_hours
    return in_minutes


def time_zone(name: str) -> ZoneInfo:
    # `ZoneInfo` imports a name's folders as packages, which for other names can fail in any way.
    if re.fullmatch(r"[A-Z][\w+-]*(/[A-Z][\w+-]*){0,2}", name, re.ASCII | re.IGNORECASE):
        with suppress(ZoneInfoNotFoundError, ValueError, OSError):
            return ZoneInfo(name)
    raise Refused(Text("The server does not know the time zone “%(zone)s”.", zone=name[:60]))


class Clock:
    """Wall time, which survives a restart and is shared by servers. Tests substitute a faster one."""

    def now(self) -> float:
        return time.time()

    def until(self, moment: float) -> float:
        """Real seconds from now to that moment."""
        return moment - self.now()
