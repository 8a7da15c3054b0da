"""The first page's list of someone's tables."""

import math
from contextlib import suppress
from dataclasses import dataclass, field

from sqlalchemy import Connection

from bullheads.storage import seats
from bullheads.storage.seats import Listed, Stage
from bullheads.tables.errors import NoSuchTable, OverLimit
from bullheads.tables.state.pace import DAY, HOUR, MINUTE, in_words
from bullheads.text import Text
from bullheads.web.visitor import Visitor

_MOST: dict[Stage, int] = {"your_move": 100, "slow": 100, "live": 20, "lobby": 20, "finished": 20}
_ABANDONED_AFTER, _LIVE_ABANDONED_AFTER = 14 * DAY, 2 * DAY
_UNDER_WAY = 2 * HOUR  # for which a live game is more urgent than any deadline
_LIVE_LOOKED_AT = 5  # the index does not follow a live game's moves, so these are opened


@dataclass(frozen=True)
class Line:
    table: Listed
    status: Text


@dataclass
class YourTables:
    waiting: list[Line] = field(default_factory=list)
    others: list[Line] = field(default_factory=list)
    earlier: list[Line] = field(default_factory=list)

    @property
    def any(self) -> bool:
        return bool(self.waiting or self.others or self.earlier)


async def your_tables(visitor: Visitor) -> YourTables:
    def read(connection: Connection) -> list[Listed]:
        parts = (seats.tables_of(connection, visitor.key, most, [stage]) for stage, most in _MOST.items())
        return sorted((table for part in parts for table in part), key=lambda table: -table.at)

    tables, now, found = await visitor.hall.store.read(read), visitor.hall.clock.now(), YourTables()
    live = [table.code for table in tables if table.stage == "live" and not _is_over(table, now)]
    owed = {code for code in live[:_LIVE_LOOKED_AT] if await _waits_for(visitor, code)}
    for table in tables:
        if table.stage == "your_move" or table.code in owed:
            found.waiting.append(Line(table, _your_move(table, now)))
        else:
            (found.earlier if _is_over(table, now) else found.others).append(Line(table, _status(table)))
    found.waiting.sort(key=lambda line: _wanted_by(line.table, now))
    return found


def _wanted_by(table: Listed, now: float) -> float:
    return table.summary["deadline"] or (0 if now - table.at < _UNDER_WAY else math.inf)


def _is_over(table: Listed, now: float) -> bool:
    patience = _LIVE_ABANDONED_AFTER if table.stage == "live" else _ABANDONED_AFTER
    abandoned = table.summary["deadline"] is None and now - table.at > patience
    return abandoned or table.stage == "finished"


async def _waits_for(visitor: Visitor, code: str) -> bool:
    with suppress(NoSuchTable, OverLimit):
        table = (await visitor.hall.find(code)).table
        return table.person_with(visitor.key) in table.awaited
    return False


def _your_move(table: Listed, now: float) -> Text:
    if (deadline := table.summary["deadline"]) is None:
        return Text("Your move")
    if deadline - now < MINUTE:
        return Text("Your move. Less than a minute is left.")
    return Text("Your move. Time left: %(time)s", time=in_words(deadline - now))


def _status(table: Listed) -> Text:
    if table.summary["paused"]:
        return Text("Paused")
    return {
        "lobby": Text("Lobby"),
        "live": Text("Not finished"),
        "slow": Text("Waiting for others"),
        "finished": Text("Game over"),
    }[table.stage]
