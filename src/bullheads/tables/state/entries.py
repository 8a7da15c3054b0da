"""The entries of a table's log. A table is their replay, so their names and fields are a stored format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, Self

from bullheads.engine.cards import Card
from bullheads.engine.events import Event
from bullheads.engine.game import Game
from bullheads.engine.immutable import replace
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.tables.state.last_turn import extended_turn
from bullheads.tables.state.table import (
    BARRED_KEPT,
    ChatLine,
    Person,
    RoundTable,
    Settings,
    Solo,
    SoloKind,
    Table,
)
from bullheads.text import Text

_KINDS: dict[str, type["Entry"]] = {}


class Entry:
    """A fact, already checked. `apply` gives the table after it."""

    stored_as: ClassVar[str]

    def __init_subclass__(cls, stored_as: str) -> None:
        cls.stored_as = stored_as
        _KINDS[stored_as] = cls

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        raise NotImplementedError

    def encode(self) -> dict[str, Any]:
        return {"is": self.stored_as, **vars(self)}

    @staticmethod
    def decode(body: Mapping[str, Any]) -> "Entry":
        return _KINDS[body["is"]](**{name: value for name, value in body.items() if name != "is"})


@dataclass(frozen=True)
class Configured(Entry, stored_as="configured"):
    variant: str
    options: Mapping[str, int]
    count_down: bool
    clock: int
    stand_ins: bool = True

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        settings = Settings(**vars(self))
        if table.settings.sends_stand_ins and not settings.sends_stand_ins:
            for person in table.humans:
                table = table.changing(person.id, stand_in=False)
        # A clock that is changed in mid-game starts afresh.
        return replace(table, settings=settings, ready_at=max(at, table.ready_at))


@dataclass(frozen=True)
class ClockRestarted(Entry, stored_as="clock_restarted"):
    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        return replace(table, ready_at=max(at, table.ready_at))


@dataclass(frozen=True)
class Affiliated(Entry, stored_as="affiliated"):
    """The table's games count for this club."""

    club: str

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        return replace(table, club=self.club)


@dataclass(frozen=True)
class PartOfRound(Entry, stored_as="part_of_round"):
    """The table plays one game, among those whom its club has seated. It has no host."""

    evening: int
    round: int
    number: int
    deals: Sequence[Mapping[str, Any]]

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        return replace(table, round=RoundTable(**vars(self)))


@dataclass(frozen=True)
class SetForOne(Entry, stored_as="set_for_one"):
    """The table plays one game, which nobody but its one player may join or see."""

    kind: SoloKind
    deals: Sequence[Mapping[str, Any]]
    seed: int = 0
    day: str | None = None

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        return replace(table, solo=Solo(**vars(self)))


@dataclass(frozen=True)
class Joined(Entry, stored_as="joined"):
    """The person's id is the number of this entry."""

    name: str
    seated: bool
    key: str | None = None
    bot: str | None = None
    member: int | None = None
    guest: bool = False

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        person = Person(table.length, self.name, self.key, self.bot, self.bot, self.guest, member=self.member)
        may_host = self.key and not (self.guest or table.arranged)
        return replace(
            table,
            people={**table.people, person.id: person},
            seats=(*table.seats, person.id) if self.seated else table.seats,
            host=person.id if table.host is None and may_host else table.host,
        )


@dataclass(frozen=True)
class Renamed(Entry, stored_as="renamed"):
    person: int
    name: str

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        return table.changing(self.person, **{"next_name" if table.game else "name": self.name})


@dataclass(frozen=True)
class AvatarChanged(Entry, stored_as="avatar_changed"):
    person: int
    avatar: str | None

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        return table.changing(self.person, avatar=self.avatar)


@dataclass(frozen=True)
class LevelChanged(Entry, stored_as="level_changed"):
    """The chosen game lacks the level at which a bot was added, or has it again."""

    person: int
    bot: str

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        return table.changing(self.person, bot=self.bot)


@dataclass(frozen=True)
class Left(Entry, stored_as="left"):
    person: int
    removed: bool = False
    barred: bool = False

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        person = table.people[self.person]
        if self.barred:
            table = replace(table, barred=(*table.barred[1 - BARRED_KEPT :], person))
        if person.key and self.removed:
            table = table.announcing(Text("The host removed %(name)s from the table.", name=person.name))
        elif person.key:
            table = table.announcing(Text("%(name)s left the table.", name=person.name))
        if table.host == person.id:
            table = replace(table, host=None, locked=False)
        if table.game and person.id in table.seats:
            left_as = None if self.removed else person.key
            return table.changing(person.id, key=None, link=None, stand_in=True, gone=True, left_as=left_as)
        people = {id: other for id, other in table.people.items() if id != person.id}
        return replace(table, people=people, seats=tuple(id for id in table.seats if id != person.id))


@dataclass(frozen=True)
class Readmitted(Entry, stored_as="readmitted"):
    person: int

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        return replace(table, barred=tuple(person for person in table.barred if person.id != self.person))


@dataclass(frozen=True)
class Seated(Entry, stored_as="seated"):
    """The table is in the lobby with these seats. Bots without one go, as do those who left."""

    seats: Sequence[int]

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        if table.playing and table.host is not None:
            name = table.people[table.host].name
            table = table.announcing(Text("%(name)s ended the game, with no winner.", name=name))
        staying = (person for person in table.people.values() if person.key or person.id in self.seats)
        people = {
            p.id: replace(p, name=p.next_name or p.name, next_name=None, stand_in=False, played=False)
            for p in staying
        }
        return replace(table, people=people, seats=tuple(self.seats), game=None, last_turn=None, paused=False)


@dataclass(frozen=True)
class Started(Entry, stored_as="started"):
    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        names = [table.people[id].name for id in table.seats]
        game = Game.new(table.settings.variant, names, **table.settings.options)
        return replace(table, game=game, games=table.games + 1, ready_at=at)


@dataclass(frozen=True)
class CardsDealt(Entry, stored_as="dealt"):
    rows: Sequence[Card]
    hands: Sequence[Sequence[Card]]
    draw: Sequence[Card] = ()
    more: Mapping[str, Sequence[Any]] = field(default_factory=dict)  # that only this game deals

    @classmethod
    def of(cls, deal: Mapping[str, Any]) -> Self:
        """From a deal as a record has it."""
        more = {name: part for name, part in deal.items() if name != "moves"}
        return cls(more.pop("rows", ()), more.pop("hands", ()), more.pop("draw", ()), more)

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        assert table.game
        dealt = table.game.rules.variant.dealt_class(self.rows, self.hands, self.draw, **self.more)
        return replace(table, game=table.game.deal(dealt))


@dataclass(frozen=True)
class Moved(Entry, stored_as="moved"):
    """A move, which may replace the seat's secret ones. Only a player's own moves have a counter."""

    seat: int
    kind: str
    value: Card
    by: Literal["player", "bot", "last_card"]
    counter: int | None = None
    on: Card | None = None

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        assert table.game
        before = table.game
        person = table.sitting(self.seat)
        move = Move(self.seat, self.kind, self.value, self.on, stand_in=self.by == "bot" and not person.bot)
        secret = before.in_secret and before.rules.variant.moves[self.kind].secret
        game, happened = (before.reopened(self.seat) if secret else before).step(move)
        if self.by == "player":
            table = table.changing(
                person.id, counter=self.counter or person.counter, played=True, overdue=None
            )
        if table.played_from is None and (self.by == "player" or game.finished):
            table = replace(table, played_from=table.length)
        if not happened:
            return replace(table, game=game)
        events.extend(happened)
        seen = before.view()
        if _goes_on(seen, game, happened):
            shown_from = table.ready_at  # and so does its clock
        else:
            shown_from = at if secret and _have_caught_up(table, seen, move) else max(at, table.ready_at)
        ready_at = shown_from + sum(event.seconds for event in happened)
        table = replace(table, game=game, ready_at=ready_at)
        if secret:  # a stored deal does not say who picked last
            seen = replace(seen, waiting_for=())
        elif before.in_secret:
            return table  # while the others still pick, the last turn is the one before
        return replace(table, last_turn=extended_turn(table.last_turn, seen, happened))


def _goes_on(before: View, after: Game, events: Sequence[Event]) -> bool:
    """Whether the same seats are still at the same turn."""
    owed, now_owed = ((state.turn, state.decision, state.waiting_for) for state in (before, after))
    return owed == now_owed and not any(event.restarts_clock for event in events)


def _have_caught_up(table: Table, before: View, last_pick: Move) -> bool:
    """A person who has picked has seen the turn before, unless their last card played itself."""
    assert table.game
    picks = (last_pick, *table.game.history[-1].moves[len(before.moves) :])
    pickers = (table.sitting(pick.seat) for pick in picks if not pick.stand_in)
    by_a_person = any(not (picker.bot or picker.guest) for picker in pickers)
    return by_a_person and 1 not in before.hand_sizes


@dataclass(frozen=True)
class StoodIn(Entry, stored_as="stood_in"):
    person: int
    reason: Literal["clock", "away", "asked"]

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        name = table.people[self.person].name
        notices = {
            "clock": Text("%(name)s ran out of time. A bot is standing in.", name=name),
            "away": Text("%(name)s is away. A bot is standing in.", name=name),
            "asked": Text("A bot is standing in for %(name)s.", name=name),
        }
        return table.changing(self.person, stand_in=True).announcing(notices[self.reason])


@dataclass(frozen=True)
class RanOut(Entry, stored_as="ran_out"):
    """A bot finishes this one turn for them."""

    person: int

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        name = table.people[self.person].name
        notice = Text("%(name)s ran out of time, so a bot plays this one turn.", name=name)
        return table.changing(self.person, overdue=table.turn).announcing(notice)


@dataclass(frozen=True)
class TookBack(Entry, stored_as="took_back"):
    person: int

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        notice = Text("%(name)s is back.", name=table.people[self.person].name)
        return table.changing(self.person, stand_in=False).announcing(notice)


@dataclass(frozen=True)
class Paused(Entry, stored_as="paused"):
    person: int | None  # None for a host of the table's club
    paused: bool

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        table = replace(table, paused=self.paused, ready_at=max(at, table.ready_at))
        if self.person is None:
            return table
        name = table.people[self.person].name
        if self.paused:
            return table.announcing(Text("%(name)s paused the game.", name=name))
        return table.announcing(Text("%(name)s resumed the game.", name=name))


@dataclass(frozen=True)
class Locked(Entry, stored_as="locked"):
    locked: bool

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        notice = Text("The table is locked.") if self.locked else Text("The table is open again.")
        return replace(table, locked=self.locked).announcing(notice)


@dataclass(frozen=True)
class Coached(Entry, stored_as="coached"):
    on: bool

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        on = Text("The coach is on, for everyone.") if len(table.humans) > 1 else Text("The coach is on.")
        notice = on if self.on else Text("The coach is off.")
        return replace(table, coach=self.on).announcing(notice)


@dataclass(frozen=True)
class HostChanged(Entry, stored_as="host_changed"):
    person: int

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        notice = Text("%(name)s is now the host.", name=table.people[self.person].name)
        return replace(table, host=self.person).announcing(notice)


@dataclass(frozen=True)
class LinkIssued(Entry, stored_as="link_issued"):
    person: int
    link: str
    by: int

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        table = table.changing(self.person, link=self.link)
        if self.by == self.person:
            return table
        host, name = table.people[self.by].name, table.people[self.person].name
        return table.announcing(Text("%(host)s made a new link to %(name)s's seat.", host=host, name=name))


@dataclass(frozen=True)
class DeviceChanged(Entry, stored_as="device_changed"):
    person: int
    key: str
    by_link: bool = False

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        person = table.people[self.person]
        old_keys = (*person.old_keys, person.key) if self.by_link else person.old_keys
        table = table.changing(person.id, key=self.key, old_keys=old_keys, link=None, stand_in=False)
        return table.announcing(Text("%(name)s moved to another device.", name=person.name))


@dataclass(frozen=True)
class Said(Entry, stored_as="said"):
    person: int
    kind: Literal["chat", "reaction"]
    text: str

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        person = table.people[self.person]
        return table.saying(
            ChatLine(table.length, self.kind, self.text, person.id, person.name, person.member)
        )


@dataclass(frozen=True)
class MessagesDeleted(Entry, stored_as="messages_deleted"):
    person: int

    def apply(self, table: Table, at: float, events: list[Event]) -> Table:
        table = replace(table, talk=tuple(line for line in table.talk if line.person != self.person))
        notice = Text("A host deleted someone's messages.")
        return table.saying(ChatLine(table.length, "notice", notice, deletes=self.person))
