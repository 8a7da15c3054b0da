"""Coming, going, choosing the game and starting it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bullheads.bots import LEVELS
from bullheads.rules.errors import InvalidSetup
from bullheads.rules.setup import MAX_PLAYERS, MIN_PLAYERS
from bullheads.tables import typed
from bullheads.tables.command import Call
from bullheads.tables.entries import (
    Configured,
    DeviceChanged,
    Entry,
    HostChanged,
    Joined,
    Left,
    Renamed,
    Seated,
    Started,
    StoodIn,
)
from bullheads.tables.errors import OverLimit, Refused
from bullheads.tables.table import Person, Table
from bullheads.text import Text

MAX_PEOPLE = 40
CLOCKS = range(5, 601)

# Breeds of cattle.
_BOT_NAMES = ("Angus", "Jersey", "Dexter", "Zebu", "Wagyu", "Devon", "Brahman", "Kerry", "Sanga", "Tuli")


def _names(table: Table, but: Person | None = None) -> list[str]:
    return [person.name for person in table.people.values() if person is not but and not person.gone]


@dataclass(frozen=True)
class Join:
    """Take a free seat in the lobby, or else watch."""

    name: str
    member: int | None = None

    def decide(self, call: Call) -> Sequence[Entry]:
        table = call.table
        if table.person_with(call.key):
            return []
        for person in table.humans:
            # A club member has one seat, on whichever of their devices joined last.
            if call.key and self.member is not None and person.member == self.member:
                if call.key in person.old_keys:  # it may be a lost phone
                    raise Refused(
                        Text("Your seat was moved to another device. Ask the host for a link to it.")
                    )
                return [DeviceChanged(person.id, call.key)]
        if table.locked:
            raise Refused(Text("The host has locked this table."))
        if len(table.people) >= MAX_PEOPLE:
            raise OverLimit(
                Text("This table is full: it holds %(limit)s players and watchers.", limit=MAX_PEOPLE)
            )
        seated = table.game is None and len(table.seats) < MAX_PLAYERS
        return [
            Joined(
                typed.distinct(typed.name(self.name), _names(table)), seated, key=call.key, member=self.member
            )
        ]


@dataclass(frozen=True)
class Rename:
    name: str

    def decide(self, call: Call) -> Sequence[Entry]:
        person = call.person()
        call.in_lobby()
        name = typed.distinct(typed.name(self.name), _names(call.table, but=person))
        return [] if name == person.name else [Renamed(person.id, name)]


@dataclass(frozen=True)
class AddBot:
    level: str = "casual"

    def decide(self, call: Call) -> Sequence[Entry]:
        call.host()
        call.in_lobby()
        if self.level not in LEVELS:
            raise Refused(
                Text(
                    "There is no bot %(name).40r. Choose from: %(names)s.",
                    name=self.level,
                    names=", ".join(LEVELS),
                )
            )
        if len(call.table.seats) >= MAX_PLAYERS:
            raise Refused(Text("All %(limit)s seats are taken.", limit=MAX_PLAYERS))
        names = _names(call.table)
        name = next((name for name in _BOT_NAMES if name not in names), _BOT_NAMES[0])
        return [Joined(typed.distinct(name, names), seated=True, bot=self.level)]


@dataclass(frozen=True)
class Remove:
    """Leave, or as the host, send someone away."""

    person: int

    def decide(self, call: Call) -> Sequence[Entry]:
        table, leaving = call.table, call.person().id == self.person
        if not leaving:
            call.host()
        person = call.other(self.person)
        if person.bot:
            call.in_lobby()
        entries: list[Entry] = []
        others = [human for human in table.humans if human is not person]
        if person.id == table.host and others:
            entries.append(HostChanged(min(others, key=lambda human: human.key not in call.present).id))
        return [*entries, *departure(table, person, removed=not leaving)]


def departure(table: Table, person: Person, removed: bool = False) -> list[Entry]:
    """Someone goes. In the lobby, the first watcher gets their seat."""
    entries: list[Entry] = [Left(person.id, removed)]
    if table.game is None and person.id in table.seats and table.watchers:
        entries.append(Seated([*(id for id in table.seats if id != person.id), table.watchers[0].id]))
    return entries


@dataclass(frozen=True)
class Configure:
    """Change the settings that are given. Another variant starts from its own default options."""

    variant: str | None = None
    options: dict[str, int | bool | None] | None = None
    count_down: bool | None = None
    clock: int | None = None

    def decide(self, call: Call) -> Sequence[Entry]:
        call.host()
        old = call.table.settings
        if self.variant is not None or self.options is not None:
            call.in_lobby()
        if self.variant not in (None, old.variant):
            old = replace(old, options={})
        new = replace(old, **{name: value for name, value in vars(self).items() if value is not None})
        if new.clock and new.clock not in CLOCKS:
            raise Refused(
                Text(
                    "The clock is 0 for none, or %(low)s to %(high)s seconds.", low=CLOCKS[0], high=CLOCKS[-1]
                )
            )
        new.rules(MIN_PLAYERS)  # people come and go, so their number is checked at the start
        if new == call.table.settings:  # a new entry would restart the clock
            return []
        options = {name: value for name, value in new.options.items() if value is not None}
        return [Configured(new.variant, options, new.count_down, new.clock)]


def overcrowding(table: Table) -> Text | None:
    """Why the chosen game cannot be played by so many."""
    try:
        table.settings.rules(max(len(table.seats), MIN_PLAYERS))
    except InvalidSetup as refusal:
        return refusal.text
    return None


@dataclass(frozen=True)
class Start:
    """Start the first game or a rematch."""

    def decide(self, call: Call) -> Sequence[Entry]:
        call.host()
        if call.table.playing:
            raise Refused(Text("The game has already started."))
        if reason := overcrowding(call.table):
            raise InvalidSetup(reason)
        seats = _next_seats(call, call.table.rules.most_players)
        if len(seats) < MIN_PLAYERS:
            raise Refused(Text("A game needs at least two players. Invite a friend or add a bot."))
        # Those who were missing already would otherwise hold up the first turn of every rematch.
        people = [call.table.people[id] for id in seats]
        missing = [
            p for p in people if (p.stand_in or p.id not in call.table.seats) and p.key not in call.present
        ]
        return [Seated(seats), Started(), *(StoodIn(person.id, "away") for person in missing)]


@dataclass(frozen=True)
class BackToLobby:
    """After a game, to choose another. During one, this abandons it."""

    def decide(self, call: Call) -> Sequence[Entry]:
        call.host()
        return [Seated(_next_seats(call, MAX_PLAYERS))] if call.table.game else []


def _next_seats(call: Call, most: int) -> list[int]:
    """After a game, watchers get the free seats. Those who are here also get the bots' seats."""
    table = call.table
    seats = [id for id in table.seats if not table.people[id].gone]
    if table.game is None:
        return seats
    for watcher in sorted(table.watchers, key=lambda person: person.key not in call.present):
        bots = [id for id in seats if table.people[id].bot]
        if len(seats) == most and bots and watcher.key in call.present:
            seats.remove(bots[-1])
        if len(seats) < most:
            seats.append(watcher.id)
    return seats
