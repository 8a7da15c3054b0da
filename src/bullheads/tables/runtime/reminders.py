"""Telling those who are not connected that it has become their move."""

from collections.abc import Sequence, Set

from sqlalchemy import Connection

from bullheads.storage import pushes
from bullheads.tables.state.entries import Moved
from bullheads.tables.state.log import Applied
from bullheads.tables.state.pace import in_words
from bullheads.tables.state.table import Table
from bullheads.text import Text


def newly_awaited(before: Table, steps: Sequence[Applied], present: Set[str]) -> list[str]:
    """The keys of the absent people whom these steps give a new move to make, or less time for it."""
    after = steps[-1].table
    # At a live table, someone who missed their last turn would otherwise be called every few seconds.
    absent = [p for p in after.awaited if p.key not in present and (after.settings.slow or not p.overdue)]
    if not absent:
        return []
    moved = {step.entry.seat for step in steps if isinstance(step.entry, Moved)}
    same_wait = before.games == after.games and not 0 < after.settings.clock < before.settings.clock
    knew = {p.id for p in before.awaited if same_wait and before.seat_of(p) not in moved}
    return [person.key for person in absent if person.key and person.id not in knew]


def queue(connection: Connection, table: Table, keys: Sequence[str]) -> None:
    """The words name no card, as they pass through a push service and show on a locked screen."""
    text = Text("Your move at table %(code)s.", code=table.code)
    if table.settings.slow:
        time = in_words(table.settings.clock)
        text = Text("Your move at table %(code)s. You have %(time)s.", code=table.code, time=time)
    pushes.queue(connection, keys, "Bullheads", text, f"t/{table.code}")
