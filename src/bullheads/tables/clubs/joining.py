"""Getting members to their club's table."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from sqlalchemy import Connection

from bullheads.storage import clubs
from bullheads.storage.clubs import Club
from bullheads.tables.clubs import membership
from bullheads.tables.errors import Refused
from bullheads.tables.runtime.hall import Hall
from bullheads.tables.runtime.room import Room
from bullheads.tables.state.command import Call, Command
from bullheads.tables.state.entries import Affiliated, DeviceChanged, Entry, HostChanged
from bullheads.tables.state.lobby import Configure, Join, departure
from bullheads.tables.state.table import Table
from bullheads.text import Text

EVENING_BREAK = 2 * 3600.0  # seconds without a move, after which a table is taken to be an earlier evening's


class _TableAlreadyOpened(Exception):
    """Another member opened a table first."""

    def __init__(self, code: str) -> None:
        self.code = code


@dataclass(frozen=True)
class _BelongToClub:
    club: str

    def decide(self, call: Call) -> Sequence[Entry]:
        return [Affiliated(self.club)]


@dataclass(frozen=True)
class _JoinAsMember:
    """Join as a member, whom the table may still know by an entry that has since been merged."""

    name: str
    member: int
    merged: Set[int]

    def decide(self, call: Call) -> Sequence[Entry]:
        table, here = call.table, call.table.person_with(call.key)
        own = next((person for person in table.humans if person.member in {self.member, *self.merged}), None)
        if here is None or own is None or call.key is None:
            return Join(self.name, own.member if own else self.member).decide(call)
        if here is own or call.key in own.old_keys or (table.game and here.id in table.seats):
            return []
        # They joined as a newcomer while waiting for the host's yes. Now they get their own seat back.
        new_host = [HostChanged(own.id)] if here.id == table.host else []
        return [*new_host, *departure(table, here), DeviceChanged(own.id, call.key)]


def is_stale(table: Table, now: float) -> bool:
    return table.games > 0 and now - table.ready_at > EVENING_BREAK


async def _enrol(hall: Hall, club: str, key: str, name: str, at: Table | None = None) -> _JoinAsMember:
    def enrol(connection: Connection) -> _JoinAsMember:
        known = membership.find(connection, club, lock=True)
        if at:
            check_not_replaced(known, at, key)
        member = membership.enrol(connection, club, key, name, hall.clock.now())
        return _JoinAsMember(name, member, {entry for entry, into in known.merged.items() if into == member})

    return await hall.store.write(enrol, club)


def check_not_replaced(club: Club, table: Table, key: str) -> None:
    """An earlier table's code may have gone anywhere, and nobody is there to lock it."""
    members = {club.merged.get(person.member or 0, person.member) for person in table.humans}
    was_there = table.person_with(key) or (key in club.keys and club.keys[key] in members)
    if table.code != club.current_table and not was_there:
        raise Refused(Text("This table is closed: its club has moved to a new one. Use the club's link."))


async def sit_down(hall: Hall, room: Room, club: str, key: str, name: str) -> None:
    known = await hall.store.read(lambda connection: membership.find(connection, club))
    if key not in known.keys:
        # Someone whom the table will refuse must not become a member on the way.
        Join(name).decide(Call(room.table, key))
    await room.submit(await _enrol(hall, club, key, name, room.table), key)


async def claim_seat_holder(hall: Hall, table: Table, key: str) -> None:
    """A link moves only a seat. Whether its new device is also that member is for the club's host to say."""
    person, club = table.person_with(key), table.club

    def claim(connection: Connection, club: str, member: int) -> None:
        known = membership.find(connection, club)
        member = known.merged.get(member, member)
        if key not in known.keys and member in known.members:
            membership.claim(connection, club, key, member, hall.clock.now())

    if club and person and (member := person.member) is not None:
        await hall.store.write(lambda connection: claim(connection, club, member), club)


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
            raise _TableAlreadyOpened(current)
        clubs.add_table(connection, club.id, table.code)

    join = await _enrol(hall, club.id, key, name)
    try:
        return (await hall.open(key, [_BelongToClub(club.id), join, *settings], make_current)).code
    except _TableAlreadyOpened as other:
        await sit_down(hall, await hall.find(other.code), club.id, key, name)
        return other.code
