"""Keeping the indexes of who is at which table, and of when slow games are due, in step with the log."""

from collections.abc import Sequence

from sqlalchemy import Connection

from bullheads.storage import deadlines, seats
from bullheads.tables.state.attendance import Attendance
from bullheads.tables.state.duties import deadline, unattended_due
from bullheads.tables.state.entries import CardsDealt, Moved, Said
from bullheads.tables.state.log import Applied
from bullheads.tables.state.table import Table


def update(connection: Connection, steps: Sequence[Applied], at: float) -> None:
    table = steps[-1].table
    # Nearly all writes are of these kinds, and must stay cheap.
    unlisted = (Said, Moved, CardsDealt) if table.playing and not table.settings.slow else (Said,)
    if all(isinstance(step.entry, unlisted) for step in steps):
        return
    stages = {person.key: _stage(table) for person in table.humans if person.key}
    if table.settings.slow:
        stages.update({person.key: "your_move" for person in table.awaited if person.key in stages})
    summary = seats.Summary(
        variant=table.settings.variant,
        names=[table.people[id].name for id in table.seats],
        club=table.club,
        paused=table.paused,
        deadline=deadline(table, Attendance()),
    )
    seats.replace(connection, table.code, stages, summary, at)
    due = unattended_due(table)
    deadlines.set_due(connection, table.code, None if due is None else max(due, at))


def _stage(table: Table) -> seats.Stage:
    if table.is_lesson:
        return "lesson"
    if table.game is None:
        return "lobby"
    if not table.playing:
        return "finished"
    return "slow" if table.settings.slow else "live"
