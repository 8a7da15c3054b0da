"""When two people turn out to be one, each day still has one try that counts."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from bullheads.storage import daily, games
from bullheads.storage.daily import Try
from bullheads.tables.state.command import Call
from bullheads.tables.state.entries import Entry, SetForOne


def second_tries(connection: Connection, key: str, owner: str) -> list[Try]:
    """Of two on one day, the first to be finished counts, or else the first to be started."""
    ours, theirs = (daily.tries_of(connection, each) for each in (owner, key))
    pairs = ((ours[day], theirs[day]) for day in ours.keys() & theirs.keys())
    return [max(pair, key=lambda each: (each.totals is None, each.at)) for pair in pairs]


def bring_tries(connection: Connection, key: str, owner: str) -> None:
    for second in second_tries(connection, key, owner):
        daily.drop_try(connection, second.table_code)
        games.mark_solo(connection, second.table_code, "practice", second.day)
    daily.move_tries(connection, key, owner)


@dataclass(frozen=True)
class CountAsPractice:
    def decide(self, call: Call) -> Sequence[Entry]:
        solo = call.table.solo
        return [SetForOne(*solo._replace(kind="practice"))] if solo and solo.kind == "daily" else []
