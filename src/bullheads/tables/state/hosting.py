"""Keeping the table in the right hands: the host, the lock, and links to seats."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullheads.tables.errors import Refused
from bullheads.tables.state.command import Call
from bullheads.tables.state.entries import (
    Coached,
    DeviceChanged,
    Entry,
    HostChanged,
    Left,
    LinkIssued,
    Locked,
)
from bullheads.tables.state.lobby import departure
from bullheads.tables.tokens import key_of
from bullheads.text import Text


@dataclass(frozen=True)
class Lock:
    on: bool

    def decide(self, call: Call) -> Sequence[Entry]:
        call.host()
        return [] if call.table.locked == self.on else [Locked(self.on)]


@dataclass(frozen=True)
class Coach:
    on: bool

    def decide(self, call: Call) -> Sequence[Entry]:
        call.host()
        return [] if call.table.coach == self.on else [Coached(self.on)]


@dataclass(frozen=True)
class HandOver:
    person: int

    def decide(self, call: Call) -> Sequence[Entry]:
        host, person = call.host(), call.self_or_hosted(self.person)
        if person is host:
            return []
        if person.key not in call.present and not call.table.settings.slow:
            raise Refused(Text("%(name)s is not connected, so cannot be the host.", name=person.name))
        return [HostChanged(person.id)]


@dataclass(frozen=True)
class IssueLink:
    """Make `token` the one link that moves this person to another device."""

    person: int
    token: str

    def decide(self, call: Call) -> Sequence[Entry]:
        call.in_company()
        if call.table.round:  # it could show a duplicate hand to someone at another table
            raise Refused(Text("A seat in a round cannot be passed on. Add your other device instead."))
        return [LinkIssued(call.self_or_hosted(self.person).id, key_of(self.token), by=call.person().id)]


@dataclass(frozen=True)
class FollowLink:
    token: str

    def decide(self, call: Call) -> Sequence[Entry]:
        table, link = call.table, key_of(self.token)
        owner = next((person for person in table.people.values() if person.link == link), None)
        here = table.person_with(call.key)
        if owner is None and here and here.old_keys:
            return []  # a link brought the seat here, and has been opened again
        if owner is None or call.key is None:
            raise Refused(Text("This link has been used or replaced. Ask the host for a new one."))
        if here is owner:
            return []
        moved = DeviceChanged(owner.id, call.key, by_link=True)
        if here is None:
            return [moved]
        # Someone whose phone died may well have joined again to watch before getting the link.
        hosting = here.id == table.host
        if here.id in table.seats and (hosting or table.playing):
            raise Refused(
                Text(
                    "This browser is already %(name)s at this table. Open the link on another.",
                    name=here.name,
                )
            )
        new_host = [HostChanged(owner.id)] if hosting else []
        return [*new_host, *departure(table, Left(here.id)), moved]
