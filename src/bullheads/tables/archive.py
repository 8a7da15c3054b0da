"""Writing new entries to the database, with the record of any game that they finish."""

from collections.abc import Sequence

from sqlalchemy import Connection

from bullheads.rules.events import GameEnded
from bullheads.rules.record import to_record
from bullheads.storage import logs
from bullheads.tables.log import Applied


def save(connection: Connection, steps: Sequence[Applied], at: float) -> None:
    first = steps[0].table
    logs.append(connection, first.code, first.length - 1, at, [step.entry.encode() for step in steps])
    for _, table, events in steps:
        if table.game and events and isinstance(events[-1], GameEnded):
            logs.add_game(connection, table.code, table.games, at, to_record(table.game))
