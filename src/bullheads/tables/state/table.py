"""The state of a table: who is there, what they chose, and the game in play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from bullheads.engine.game import Game
from bullheads.engine.immutable import replace
from bullheads.engine.rules import Rules
from bullheads.engine.variants import MIN_PLAYERS
from bullheads.tables.state.last_turn import Turn
from bullheads.tables.state.pace import SLOW_CLOCKS
from bullheads.text import Text

TALK_KEPT = 50
BARRED_KEPT = 100

SoloKind = Literal["lesson", "daily", "practice"]  # `daily` is the try that counts


@dataclass(frozen=True, slots=True)
class Settings:
    variant: str = "classic"
    options: Mapping[str, int] = field(default_factory=dict)
    count_down: bool = False
    clock: int = 0  # seconds a move, or 0 for no clock
    stand_ins: bool = True  # whether a live table sends them in by itself

    @property
    def slow(self) -> bool:
        return self.clock >= SLOW_CLOCKS.start

    @property
    def sends_stand_ins(self) -> bool:
        return self.stand_ins and not self.slow

    def rules(self, players: int) -> Rules:
        return Rules.new(self.variant, players, self.options)


@dataclass(frozen=True)
class Person:
    """A player, a watcher or a bot."""

    id: int
    name: str
    key: str | None = None  # names the person on all their devices: see `storage.people`
    bot: str | None = None
    added_as: str | None = None  # a bot's level, though a game that lacks it has another in `bot`
    guest: bool = False  # a bot that runs on a visitor's computer. It has a `key`, and no level in `bot`
    link: str | None = None  # the hash of an unused link that moves them to another device
    old_keys: tuple[str, ...] = ()  # of devices that a link took the seat from
    next_name: str | None = None  # given during a game, whose record keeps the one that it began with
    avatar: str | None = None  # one of `avatars.CHOICES`
    member: int | None = None  # who they are in the table's club
    counter: int = 0  # of their latest move
    played: bool = False  # has made a move of their own in this game
    stand_in: bool = False
    overdue: str | None = None  # the `Table.turn` in which their time ran out, unless they have moved since
    gone: bool = False  # left or removed in mid-game, so a stand-in finishes it
    left_as: str | None = None  # their key, if they went of their own accord


@dataclass(frozen=True, slots=True)
class ChatLine:
    """Something said at the table, or announced by it."""

    number: int
    kind: Literal["chat", "reaction", "notice"]
    text: str | Text
    person: int | None = None
    name: str = ""
    member: int | None = None
    deletes: int | None = None  # the person whose lines this notice takes away


class RoundTable(NamedTuple):
    """A table's place in its club's evening."""

    evening: int
    round: int
    number: int
    deals: Sequence[Mapping[str, Any]]  # of a duplicate round, as a record has them. They are secret


class Solo(NamedTuple):
    """A table for one person, with set cards and with bots that always answer alike."""

    kind: SoloKind
    deals: Sequence[Mapping[str, Any]]  # as a record has them. Any `moves` in one are the bots' script
    seed: int  # for bots that have no script. It is as secret as the cards
    day: str | None  # of a daily deal, in ISO form


class Moment(NamedTuple):
    """Names a point of play, so that a move meant for one cannot land in another."""

    game: int
    deal: int
    turn: int  # as `Game.moment` counts


@dataclass(frozen=True, eq=False)
class Table:
    code: str
    length: int = 0  # entries so far
    club: str | None = None
    round: RoundTable | None = None
    solo: Solo | None = None
    settings: Settings = Settings()
    people: Mapping[int, Person] = field(default_factory=dict)
    seats: tuple[int, ...] = ()  # the id of the person in each
    barred: tuple[Person, ...] = ()  # removed by a host, and not let back in
    host: int | None = None
    locked: bool = False
    paused: bool = False
    coach: bool = False
    game: Game | None = None  # None in the lobby
    games: int = 0  # started so far
    last_turn: Turn | None = None
    ready_at: float = 0.0  # when pages will have shown everything so far
    talk: tuple[ChatLine, ...] = ()
    played_from: int | None = None  # the entry with a person's first move, or a game's end if that came first

    @property
    def write_order(self) -> str:
        """Sorts its writes among others. A club's table also locks the club."""
        return self.club or self.code

    @property
    def arranged(self) -> RoundTable | Solo | None:
        """What it was set up for, if its seats and any `deals` were fixed then. It has no host."""
        return self.round or self.solo

    @property
    def is_lesson(self) -> bool:
        return self.solo is not None and self.solo.kind == "lesson"

    @property
    def playing(self) -> bool:
        return self.game is not None and not self.game.finished

    @property
    def moment(self) -> Moment | None:
        game = self.game
        return Moment(self.games, game.deal_number, game.moment) if game else None

    @property
    def turn(self) -> str | None:
        """Names a whole turn, which may have many moments. In a draft, each pick is one."""
        game = self.game
        return f"{self.games} {game.deal_number} {game.turn or game.moment}" if game else None

    @property
    def awaited(self) -> list[Person]:
        """Those who owe a move, and for whom no bot is about to make it."""
        if self.game is None or self.paused:
            return []
        owing = (self.sitting(seat) for seat in self.game.waiting_for)
        return [p for p in owing if p.key and not p.stand_in and not (p.overdue and p.overdue == self.turn)]

    @property
    def rules(self) -> Rules:
        """Of the game in play. In the lobby they are for two, which all settings allow."""
        return self.game.rules if self.game else self.settings.rules(MIN_PLAYERS)

    @property
    def humans(self) -> list[Person]:
        return [person for person in self.with_keys if not person.guest]

    @property
    def guests(self) -> list[Person]:
        return [person for person in self.with_keys if person.guest]

    @property
    def with_keys(self) -> list[Person]:
        """All who can connect: seated players first, then watchers in order of arrival."""
        people = (*map(self.people.__getitem__, self.seats), *self.watchers)
        return [person for person in people if person.key]

    @property
    def watchers(self) -> list[Person]:
        return [person for person in self.people.values() if person.id not in self.seats]

    def person_with(self, key: str | None) -> Person | None:
        for person in self.people.values() if key else ():
            if person.key == key:
                return person
        return None

    def sends_stand_in_for(self, person: Person) -> bool:
        """Nobody at a live table should have to wait for a program."""
        return not self.settings.slow if person.guest else self.settings.sends_stand_ins

    def seat_of(self, person: Person | None) -> int | None:
        return self.seats.index(person.id) if person and person.id in self.seats else None

    def sitting(self, seat: int) -> Person:
        return self.people[self.seats[seat]]

    def changing(self, person: int, **changes: Any) -> "Table":
        return replace(self, people={**self.people, person: replace(self.people[person], **changes)})

    def saying(self, line: ChatLine) -> "Table":
        return replace(self, talk=(*self.talk[1 - TALK_KEPT :], line))

    def announcing(self, text: Text) -> "Table":
        return self.saying(ChatLine(self.length, "notice", text))
