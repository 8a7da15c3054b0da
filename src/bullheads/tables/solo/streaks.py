"""Runs of days on which someone has finished the daily deal."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from bullheads.storage.daily import Try


class Streak(NamedTuple):
    current: int  # it lasts through today, though today's deal is still to be played
    best: int
    days: int  # played in all


def streak(tries: Iterable[Try], today: date) -> Streak:
    run_up_to: dict[date, int] = {}
    for day in sorted(each.day for each in tries if each.totals and each.day <= today):
        run_up_to[day] = run_up_to.get(day - timedelta(1), 0) + 1
    current = run_up_to.get(today) or run_up_to.get(today - timedelta(1), 0)
    return Streak(current, max(run_up_to.values(), default=0), len(run_up_to))
