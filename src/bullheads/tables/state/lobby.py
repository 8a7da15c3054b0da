"""Coming, going, choosing the game and starting it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bullheads.engine.errors import InvalidSetup
from bullheads.engine.variants import MAX_PLAYERS, MIN_PLAYERS
from bullheads.games.levels import levels_of, nearest_level, quickest_level
from bullheads.tables.errors import OverLimit, Refused, for_one_only
from bullheads.tables.state import pace, user_text
from bullheads.tables.state.avatars import BOT_NAMES
from bullheads.tables.state.command import Call
from bullheads.tables.state.entries import (
    Configured,
    DeviceChanged,
    Entry,
    HostChanged,
    Joined,
    Left,
    LevelChanged,
    Readmitted,
    Renamed,
    Seated,
    Started,
    StoodIn,
)
from bullheads.tables.state.seating import bot_to_unseat, has_room_for, next_seats
from bullheads.tables.state.table import Person, Table
from bullheads.text import BullheadsError, Text

MAX_PEOPLE = 40
CLOCKS = range(5, 601)
# Part of the name, so that it is also in records, replays, reviews and results.
GUEST_MARK = " (bot)"


def names_at(table: Table, but: Person | None = None) -> list[str]:
    return [p.next_name or p.name for p in table.people.values() if p is not but and not p.gone]


def free_name(table: Table, wanted: str, *, but: Person | None = None, guest: bool = False) -> str:
    name, mark = user_text.name(wanted), GUEST_MARK if guest else ""
    return user_text.distinct(name.removesuffix(mark), names_at(table, but), mark)


@dataclass(frozen=True)
class Join:
    """Take a seat in the lobby, if need be a bot's, or else watch."""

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
        if refusal := refusal_of(table, call.key, self.member):
            raise refusal
        bot = None if table.game else bot_to_unseat(table, list(table.seats))
        seated = table.game is None and (bot is not None or len(table.seats) < MAX_PLAYERS)
        joined = Joined(free_name(table, self.name), seated, key=call.key, member=self.member)
        return [joined] if bot is None else [Left(bot), joined]


def refusal_of(table: Table, key: str | None, member: int | None = None) -> BullheadsError | None:
    """Why this newcomer cannot join."""
    if any(person.key == key or (member and person.member == member) for person in table.barred):
        return Refused(Text("You were removed from this table. Only its host can let you back in."))
    if table.solo:
        return for_one_only()
    if table.round:
        return Refused(Text("This table is only for those who were seated at it for this round."))
    if table.locked:
        return Refused(Text("The host has locked this table."))
    if len(table.people) >= MAX_PEOPLE:
        return OverLimit(
            Text("This table is full: it holds %(limit)s players and watchers.", limit=MAX_PEOPLE)
        )
    return None


def joining_notice(table: Table, key: str) -> Text | None:
    """What a newcomer should know before joining, unless they would simply sit down."""
    if refusal := refusal_of(table, key):
        return refusal.text
    if not has_room_for(table):
        return Text("Every seat is spoken for. You can watch and chat.")
    if table.playing:
        return Text("The game has begun. You can watch, and you get a seat at the rematch.")
    return None


@dataclass(frozen=True)
class Rename:
    """During a game, the new name counts from the next."""

    name: str

    def decide(self, call: Call) -> Sequence[Entry]:
        person = call.person()
        name = free_name(call.table, self.name, but=person, guest=person.guest)
        return [] if name == (person.next_name or person.name) else [Renamed(person.id, name)]


@dataclass(frozen=True)
class AddBot:
    level: str | None = None

    def decide(self, call: Call) -> Sequence[Entry]:
        call.host()
        call.in_lobby()
        level = quickest_level(call.table.rules) if self.level is None else self.level
        if level not in (levels := levels_of(call.table.rules)):
            raise Refused(
                Text(
                    "There is no bot %(name).40r. Choose from: %(names)s.",
                    name=level,
                    names=", ".join(levels),
                )
            )
        if len(call.table.seats) >= MAX_PLAYERS:
            raise Refused(Text("All %(limit)s seats are taken.", limit=MAX_PLAYERS))
        return [Joined(bot_name(names_at(call.table)), seated=True, bot=level)]


def bot_name(taken: Sequence[str]) -> str:
    return user_text.distinct(next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0]), taken)


@dataclass(frozen=True)
class Remove:
    """Leave, or as the host, send someone away."""

    person: int

    def decide(self, call: Call) -> Sequence[Entry]:
        call.in_company()
        table, leaving = call.table, call.person().id == self.person
        if not leaving:
            call.host()
        person = call.other(self.person)
        if person.bot:
            call.in_lobby()
        barred = not leaving and not person.bot
        return [*successor(call, person), *departure(table, Left(person.id, not leaving, barred))]


@dataclass(frozen=True)
class Readmit:
    """Let someone who was removed join again."""

    person: int

    def decide(self, call: Call) -> Sequence[Entry]:
        call.host()
        return [Readmitted(person.id) for person in call.table.barred if person.id == self.person]


def successor(call: Call, leaver: Person) -> list[Entry]:
    others = [human for human in call.table.humans if human is not leaver]
    if leaver.id != call.table.host or not others:
        return []
    return [HostChanged(min(others, key=lambda human: human.key not in call.present).id)]


def departure(table: Table, left: Left) -> list[Entry]:
    """Someone goes. In the lobby, the first watcher gets their seat."""
    person = table.people[left.person]
    entries: list[Entry] = [left]
    if table.game is None and person.id in table.seats and table.watchers:
        first = min(table.watchers, key=lambda watcher: watcher.guest)
        entries.append(Seated([*(id for id in table.seats if id != person.id), first.id]))
    return entries


@dataclass(frozen=True)
class Configure:
    """Change the settings that are given. Another variant starts from its own default options."""

    variant: str | None = None
    options: dict[str, int | bool | None] | None = None
    count_down: bool | None = None
    clock: int | None = None
    stand_ins: bool | None = None

    def decide(self, call: Call) -> Sequence[Entry]:
        call.host()
        old = call.table.settings
        if self.variant is not None or self.options is not None:
            call.in_lobby()
        if self.variant not in (None, old.variant):
            old = replace(old, options={})
        new = replace(old, **{name: value for name, value in vars(self).items() if value is not None})
        check_clock(new.clock)
        new.rules(MIN_PLAYERS)  # people come and go, so their number is checked at the start
        if new == call.table.settings:  # a new entry would restart the clock
            return []
        options = {name: value for name, value in new.options.items() if value is not None}
        return [Configured(new.variant, options, new.count_down, new.clock, new.stand_ins)]


def check_clock(clock: int) -> None:
    if clock and clock not in CLOCKS and clock not in pace.SLOW_CLOCKS:
        raise Refused(
            Text(
                "The clock is 0 for none, %(low)s to %(high)s seconds, or 1 hour to %(days)s days.",
                low=CLOCKS[0],
                high=CLOCKS[-1],
                days=pace.SLOW_CLOCKS[-1] // pace.DAY,
            )
        )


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
        seats = next_seats(call.table, call.present, call.table.rules.most_players)
        if len(seats) < MIN_PLAYERS:
            raise Refused(Text("A game needs at least two players. Invite a friend or add a bot."))
        # Those who were missing already would otherwise hold up the first turn of every rematch.
        people = [call.table.people[id] for id in seats]
        absent = (p for p in people if p.key not in call.present and call.table.sends_stand_in_for(p))
        missing = [p for p in absent if p.stand_in or p.guest or p.id not in call.table.seats]
        levels = {p: nearest_level(call.table.rules, p.added_as) for p in people if p.added_as}
        changed = (LevelChanged(bot.id, level) for bot, level in levels.items() if level != bot.bot)
        return [Seated(seats), *changed, Started(), *(StoodIn(person.id, "away") for person in missing)]


@dataclass(frozen=True)
class BackToLobby:
    """After a game, to choose another. During one, this abandons it."""

    def decide(self, call: Call) -> Sequence[Entry]:
        call.host()
        return [Seated(next_seats(call.table, call.present, MAX_PLAYERS))] if call.table.game else []
