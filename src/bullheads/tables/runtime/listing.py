"""Keeping the index of who is at which table in step with the log."""

from collections.abc import Sequence

from sqlalchemy import Connection

from bullheads.storage import seats
from bullheads.tables.state.entries import CardsDealt, Moved, Said
from bullheads.tables.state.log import Applied
from bullheads.tables.state.table import Table


def update(connection: Connection, steps: Sequence[Applied], at: float) -> None:
    table = steps[-1].table
    # Nearly all writes are of these kinds, and must stay cheap.
    unlisted = (Said, Moved, CardsDealt) if table.playing else (Said,)
    if all(isinstance(step.entry, unlisted) for step in steps):
        return
    stages = {person.key: _stage(table) for person in table.humans if person.key}
    summary = seats.Summary(
        variant=table.settings.variant,
        names=[table.people[id].name for id in table.seats],
        club=table.club,
        paused=table.paused,
        deadline=None,
    )
    seats.replace(connection, table.code, stages, summary, at)


def _stage(table: Table) -> seats.Stage:
    if table.game is None:
        return "lobby"
    return "live" if table.playing else "finished"
