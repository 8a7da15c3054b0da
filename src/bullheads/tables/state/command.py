"""What every request to a table has in common."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import Protocol

from bullheads.engine.game import Game
from bullheads.tables.errors import Refused
from bullheads.tables.state.entries import Entry
from bullheads.tables.state.table import Person, Table
from bullheads.text import Text


@dataclass(frozen=True, slots=True)
class Call:
    """A table as it stands, the key of whoever is asking, and the keys of those connected."""

    table: Table
    key: str | None
    present: Set[str] = frozenset()

    def person(self) -> Person:
        if person := self.table.person_with(self.key):
            return person
        raise Refused(Text("You have not joined this table."))

    def host(self) -> Person:
        person = self.person()
        if person.id != self.table.host:
            raise Refused(Text("Only the host can do that."))
        return person

    def seat(self) -> int:
        seat = self.table.seat_of(self.person())
        if seat is None:
            raise Refused(Text("You are only watching this game."))
        return seat

    def other(self, id: int) -> Person:
        person = self.table.people.get(id)
        if person is None or person.gone:
            raise Refused(Text("That player is not at this table."))
        return person

    def self_or_hosted(self, id: int, *, or_guest: bool = False) -> Person:
        """A human who is asking for themselves, or for whom the host is asking."""
        if self.person().id != id:
            self.host()
        person = self.other(id)
        if person.bot or (person.guest and not or_guest):
            raise Refused(Text("%(name)s is a bot.", name=person.name))
        return person

    def in_company(self) -> None:
        if self.table.solo:
            raise Refused(Text("This deal is yours alone to play. It waits until you come back."))

    def in_lobby(self) -> None:
        if self.table.game:
            raise Refused(Text("That can be done only in the lobby, before a game."))

    def in_play(self) -> Game:
        game = self.table.game
        if game is None or game.finished:
            raise Refused(Text("No game is being played."))
        return game


class Command(Protocol):
    def decide(self, call: Call) -> Sequence[Entry]:
        """The entries that carry out the request; none if it is already so. Raises if it is refused."""
        ...
