"""Getting members to their club's table."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from bullheads.storage import clubs
from bullheads.storage.clubs import Club
from bullheads.tables.clubs import membership
from bullheads.tables.command import Call, Command
from bullheads.tables.entries import Affiliated, Entry
from bullheads.tables.hall import Hall
from bullheads.tables.lobby import Configure, Join
from bullheads.tables.room import Room
from bullheads.tables.table import Table


class _Overtaken(Exception):
    """Another member opened a table first."""

    def __init__(self, code: str) -> None:
        self.code = code


@dataclass(frozen=True)
class _Affiliate:
    club: str

    def decide(self, call: Call) -> Sequence[Entry]:
        return [Affiliated(self.club)]


async def _enrol(hall: Hall, club: str, key: str, name: str) -> int:
    return await hall.store.write(lambda c: membership.enrol(c, club, key, name, hall.clock.now()), club)


async def sit_down(hall: Hall, room: Room, club: str, key: str, name: str) -> None:
    known = await hall.store.read(lambda connection: membership.find(connection, club))
    if key not in known.keys:
        # Someone whom the table will refuse must not become a member on the way.
        Join(name).decide(Call(room.table, key))
    await room.submit(Join(name, await _enrol(hall, club, key, name)), key)


async def open_table(hall: Hall, club: Club, key: str, name: str) -> str:
    """Give the club a new table with the last one's settings, or join the one that others are at."""
    settings: list[Command] = []
    if club.current_table:
        room = await hall.find(club.current_table)
        if room.present:
            await sit_down(hall, room, club.id, key, name)
            return room.table.code
        old = room.table.settings
        settings.append(Configure(old.variant, dict(old.options), old.count_down, old.clock))

    def make_current(connection: Connection, table: Table) -> None:
        current = membership.find(connection, club.id, lock=True).current_table
        if current and current != club.current_table:
            raise _Overtaken(current)
        clubs.add_table(connection, club.id, table.code)

    join = Join(name, await _enrol(hall, club.id, key, name))
    try:
        return (await hall.open(key, [_Affiliate(club.id), join, *settings], make_current)).code
    except _Overtaken as other:
        await sit_down(hall, await hall.find(other.code), club.id, key, name)
        return other.code
