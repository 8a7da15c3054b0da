"""Getting members to their club's tables, and keeping those in step with the club."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection

from bullheads.storage import clubs, evenings
from bullheads.storage.clubs import Club
from bullheads.tables.clubs import membership
from bullheads.tables.errors import AwaitingApproval, NoSuchTable, OverLimit, Refused
from bullheads.tables.runtime.hall import Hall
from bullheads.tables.runtime.room import Room
from bullheads.tables.state.command import Call, Command
from bullheads.tables.state.entries import Affiliated, Entry
from bullheads.tables.state.identity import FollowClub
from bullheads.tables.state.lobby import Configure, Join
from bullheads.tables.state.table import Table
from bullheads.text import Text

EVENING_BREAK = 2 * 3600.0  # seconds without a move, after which a table is taken to be an earlier evening's
MAX_LISTED = 12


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

    club: Club
    member: int

    def decide(self, call: Call) -> Sequence[Entry]:
        known = (person.member for person in (*call.table.humans, *call.table.barred))
        entry = next((entry for entry in known if self.club.now(entry) == self.member), self.member)
        return Join(self.club.members[self.member], entry).decide(call)


def is_stale(table: Table, now: float) -> bool:
    if table.playing and table.settings.slow:
        return False
    return table.games > 0 and now - table.ready_at > EVENING_BREAK


async def enrol(hall: Hall, club: str, key: str, name: str, at: Table | None = None) -> _JoinAsMember:
    def write(connection: Connection) -> _JoinAsMember | None:
        if at:
            check_admits(connection, membership.find(connection, club, lock=True), at, key)
        member = membership.enrol(connection, club, key, name, hall.clock.now())
        return None if member is None else _JoinAsMember(membership.find(connection, club), member)

    if join := await hall.store.write(write, club):
        return join
    raise AwaitingApproval(Text("This club's hosts approve each newcomer. They have your request."))


def check_admits(connection: Connection, club: Club, table: Table, key: str) -> None:
    """An earlier table's code may have gone anywhere, and nobody is there to lock it."""
    if club.has_banned(key):
        raise membership.banned()
    members = {club.now(person.member) for person in table.humans}
    if table.person_with(key) or (key in club.keys and club.keys[key] in members):
        return
    if table.code not in club.open_tables:
        raise Refused(Text("This table is closed: its club has moved to a new one. Use the club's link."))
    if key not in club.keys and clubs.is_members_only(connection, table.code):
        raise Refused(Text("This table is for the club's members. Ask one of them for the club's link."))


def check_admits_guest(connection: Connection, id: str, table: Table) -> None:
    """A guest bot is stopped wherever a stranger would be, even if it comes with a member's cookie."""
    club = membership.find(connection, id)
    check_admits(connection, club, table, key="")
    if club.approval:
        raise Refused(Text("This club's hosts approve each newcomer, so its tables take no guest bots."))


async def sit_down(hall: Hall, room: Room, club: str, key: str, name: str, invited: bool = False) -> None:
    """Someone who is `invited` has come by the club's link, and not just by the table's code."""
    known = await hall.store.read(partial(membership.find, id=club))
    if key not in known.keys:
        # Someone whom the table will refuse must not become a member on the way.
        Join(name).decide(Call(room.table, key))
    join = await enrol(hall, club, key, name, None if invited else room.table)
    await room.submit(FollowClub(join.club))
    await room.submit(join, key)


async def follow_club(hall: Hall, id: str, newest: str | None = None, silenced: int | None = None) -> None:
    """After a change to its members. A table that is not in use catches up when someone opens it."""

    def read(connection: Connection) -> tuple[Club, list[str]]:
        club, evening = membership.find(connection, id), evenings.load(connection, id)
        in_round = evening.running.codes if evening and evening.running else ()
        leaving = [*club.outsider_keys, *club.signed_out]
        return club, [*club.open_tables, *in_round, *clubs.games_in_play(connection, id, leaving)]

    club, codes = await hall.store.read(read)
    for code in sorted({*codes, *(code for code, room in hall.rooms.items() if room.table.club == id)}):
        with suppress(NoSuchTable):
            await (room := await hall.find(code)).submit(FollowClub(club, newest, silenced))
            for viewer in (viewer for viewer in room.viewers if club.has_banned(viewer.key)):
                viewer.drop()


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
    room = await hall.find(club.current_table) if club.current_table else None
    if room and room.present:
        await sit_down(hall, room, club.id, key, name, invited=True)
        return room.table.code

    def make_current(connection: Connection, table: Table) -> None:
        current = membership.find(connection, club.id, lock=True).current_table
        if current and current != club.current_table:
            raise _TableAlreadyOpened(current)
        if room and room.table.playing and room.table.settings.slow:  # nobody is there, and yet it goes on
            clubs.list_table(connection, room.table.code, True)
        clubs.add_table(connection, club.id, table.code)
        clubs.change(connection, club.id, current_table=table.code)

    try:
        return (await hall.open(key, await _first_requests(hall, club, key, name), make_current)).code
    except _TableAlreadyOpened as other:
        await sit_down(hall, await hall.find(other.code), club.id, key, name, invited=True)
        return other.code


async def open_another(hall: Hall, club: Club, key: str, name: str) -> str:
    """A table beside the current one. A second tap finds the one that the first has opened."""
    rooms = await listed_rooms(hall, club)
    for table in (room.table for room in rooms):
        if table.games == 0 and [person.key for person in table.people.values()] == [key]:
            return table.code
    spent = set(club.listed).difference(room.table.code for room in rooms)

    def add_to_list(connection: Connection, table: Table) -> None:
        listed = set(membership.find(connection, club.id, lock=True).listed)
        if len(listed - spent) >= MAX_LISTED:
            raise OverLimit(Text("A club can have %(limit)s more tables. Close one first.", limit=MAX_LISTED))
        for code in spent:
            clubs.list_table(connection, code, False)
        clubs.add_table(connection, club.id, table.code, listed=True)

    return (await hall.open(key, await _first_requests(hall, club, key, name), add_to_list)).code


async def listed_rooms(hall: Hall, club: Club) -> list[Room]:
    """The tables beside the current one, but for those that everyone has left or finished with."""
    rooms = []
    for code in club.listed:
        with suppress(NoSuchTable):
            table = (room := await hall.find(code)).table
            over = table.game and table.game.finished and is_stale(table, hall.clock.now())
            if table.humans and not (over and not room.present):
                rooms.append(room)
    return rooms


async def close_table(hall: Hall, club: Club, key: str, code: str) -> None:
    """Take a table off the club's page. Its players can still finish their game."""
    if code in club.listed:
        if not club.is_host(key):
            Call((await hall.find(code)).table, key).host()
        await hall.store.write(partial(clubs.list_table, code=code, listed=False), club.id)


async def _first_requests(hall: Hall, club: Club, key: str, name: str) -> list[Command]:
    requests: list[Command] = [_BelongToClub(club.id), await enrol(hall, club.id, key, name)]
    if club.current_table:
        old = (await hall.find(club.current_table)).table.settings
        requests.append(Configure(old.variant, dict(old.options), old.count_down, old.clock, old.stand_ins))
    return requests
