"""Keeping a table in step with who its people are: on which devices, and in its club."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from bullheads.storage.clubs import Club
from bullheads.tables.state import log, user_text
from bullheads.tables.state.command import Call
from bullheads.tables.state.entries import DeviceChanged, Entry, HostChanged, Left, MessagesDeleted, Renamed
from bullheads.tables.state.lobby import departure, successor
from bullheads.tables.state.table import Person


@dataclass(frozen=True)
class Become:
    """The person who asks has turned out to be this other one."""

    key: str

    def decide(self, call: Call) -> Sequence[Entry]:
        old, new = call.table.person_with(call.key), call.table.person_with(self.key)
        if old is None:
            return []
        return _as_one(call, new, old, self.key) if new else [DeviceChanged(old.id, self.key)]


@dataclass(frozen=True)
class FollowClub:
    """Each member is there once, under their name, and nobody is there whom the club has sent away."""

    club: Club
    newest: str | None = None  # a person who has just been confirmed as a member, and gets that member's seat
    silenced: int | None = None  # a member whose messages go

    def decide(self, call: Call) -> Sequence[Entry]:
        entries: list[Entry] = []
        steps: tuple[Callable[[Call], Iterator[Sequence[Entry]]], ...]
        steps = (self._silence, self._send_away, self._join_twins, self._move_seats, self._rename)
        for step in steps:
            # One change at a time, as each is judged by the table that the one before has left.
            while change := next(step(call), None):
                entries += change
                for entry in change:
                    call = replace(call, table=log.apply(call.table, entry, 0).table)
        return entries

    def _silence(self, call: Call) -> Iterator[Sequence[Entry]]:
        for line in call.table.talk:
            if self.silenced and line.person is not None and self.club.now(line.member) == self.silenced:
                yield [MessagesDeleted(line.person)]

    def _send_away(self, call: Call) -> Iterator[Sequence[Entry]]:
        for person in call.table.humans:
            if self.club.now(person.member) in self.club.outsiders or self.club.has_banned(person.key):
                yield [*successor(call, person), *departure(call.table, Left(person.id, removed=True))]

    def _join_twins(self, call: Call) -> Iterator[Sequence[Entry]]:
        first: dict[int | None, Person] = {}
        for person in sorted(call.table.humans, key=lambda each: each.member in self.club.merged):
            own = first.setdefault(self.club.now(person.member), person)
            if own is not person and person.member is not None:
                latest = max(own, person, key=lambda p: (p.key == self.newest, p.key in call.present))
                yield _as_one(call, own, person, latest.key or "")

    def _move_seats(self, call: Call) -> Iterator[Sequence[Entry]]:
        for person in call.table.humans:
            holders = self.club.keys_of(self.club.now(person.member) or 0)
            free = [key for key in holders if not call.table.person_with(key)]
            if self.newest in free:
                yield [DeviceChanged(person.id, self.newest)]
            elif person.key in self.club.signed_out and free:
                yield [DeviceChanged(person.id, free[0])]
            elif person.key in self.club.signed_out:
                yield [*successor(call, person), *departure(call.table, Left(person.id))]

    def _rename(self, call: Call) -> Iterator[Sequence[Entry]]:
        people = [person for person in call.table.people.values() if not person.gone]
        others = [p.name for p in people if self.club.now(p.member) not in self.club.members]
        for person in people:
            if name := self.club.members.get(self.club.now(person.member) or 0):
                name = user_text.distinct(name, others)
                if name != (person.next_name or person.name):
                    yield [Renamed(person.id, name)]


def _as_one(call: Call, own: Person, twin: Person, key: str) -> list[Entry]:
    """One of two at the table stays, with this key. It is `own`, unless the twin has the seat in use."""
    table = call.table

    def in_use(person: Person) -> tuple[bool, ...]:
        seated = person.id in table.seats
        playing = seated and table.playing and not person.stand_in and person.key in call.present
        return (
            not person.guest,
            seated,
            playing,
        )  # a guest bot must not inherit a person's place, or the host's

    stays, goes = (twin, own) if in_use(twin) > in_use(own) else (own, twin)
    new_host = [HostChanged(stays.id)] if goes.id == table.host else []
    moved = [] if stays.key == key else [DeviceChanged(stays.id, key)]
    return [*new_host, *departure(table, Left(goes.id)), *moved]
