"""Queries on a club's evenings and their rounds. Whoever changes one holds the club's lock."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from bullheads.storage.schema import evenings, members, rounds, tables


class Terms(NamedTuple):
    variant: str
    deals: int  # in a round, or 0 for the game's usual ending
    size: int  # of the largest table
    rounds: int  # of a tournament, or 0 for an evening that goes on as long as people like
    duplicate: bool
    clock: int


class Round(NamedTuple):
    number: int
    seating: Sequence[Sequence[int]]  # members, by table and seat
    codes: Sequence[str] = ()  # of those tables, once it has started
    finished: Sequence[str] = ()

    @property
    def members(self) -> list[int]:
        return [member for table in self.seating for member in table]

    @property
    def planned(self) -> bool:
        return not self.codes

    @property
    def running(self) -> bool:
        return len(self.finished) < len(self.codes)

    @property
    def over(self) -> bool:
        return not (self.planned or self.running)


@dataclass(frozen=True, slots=True)
class Evening:
    id: int
    terms: Terms
    started_at: float
    ended_at: float | None
    rounds: list[Round]

    @property
    def planned(self) -> Round | None:
        return self.rounds[-1] if self.rounds and self.rounds[-1].planned else None

    @property
    def running(self) -> Round | None:
        return self.rounds[-1] if self.rounds and self.rounds[-1].running else None

    @property
    def played(self) -> list[Round]:
        return [each for each in self.rounds if each.over]


class Attendance(NamedTuple):
    seen_at: float | None
    playing: bool | None  # None unless they or a host have said, or they played the last round out


def load(connection: Connection, club: str, id: int | None = None) -> Evening | None:
    """The club's latest, unless one is named."""
    query = select(evenings).where(evenings.c.club == club, *([evenings.c.id == id] if id else []))
    row = connection.execute(query.order_by(evenings.c.id.desc()).limit(1)).first()
    if row is None:
        return None
    own = select(*(rounds.c[name] for name in Round._fields)).where(rounds.c.evening == row.id)
    found = map(Round._make, connection.execute(own.order_by(rounds.c.number)))
    return Evening(row.id, Terms(**row.terms), row.started_at, row.ended_at, list(found))


def ended(connection: Connection, club: str, count: int) -> list[tuple[int, Terms, float]]:
    """The id, the terms and the start of the latest few that are over."""
    query = select(evenings).where(evenings.c.club == club, evenings.c.ended_at.is_not(None))
    rows = connection.execute(query.order_by(evenings.c.id.desc()).limit(count))
    return [(row.id, Terms(**row.terms), row.started_at) for row in rows]


def add(connection: Connection, club: str, terms: Terms, now: float) -> None:
    connection.execute(insert(evenings).values(club=club, terms=terms._asdict(), started_at=now))


def end(connection: Connection, club: str, evening: Evening, now: float) -> None:
    """One in which no round was started leaves no trace."""
    if evening.planned:
        drop_round(connection, evening.id, evening.planned.number)
    own = evenings.c.id == evening.id
    started = any(each.codes for each in evening.rounds)
    connection.execute((update(evenings).values(ended_at=now) if started else delete(evenings)).where(own))
    connection.execute(update(members).where(members.c.club == club).values(playing=None))


def save_round(connection: Connection, evening: int, saved: Round) -> None:
    drop_round(connection, evening, saved.number)
    connection.execute(insert(rounds).values(evening=evening, **saved._asdict()))


def drop_round(connection: Connection, evening: int, number: int) -> None:
    connection.execute(delete(rounds).where(rounds.c.evening == evening, rounds.c.number == number))


def seal(connection: Connection, codes: Sequence[str], sealed: bool) -> None:
    """A sealed table and its games are shown to nobody but its players, and to those only as they play."""
    connection.execute(update(tables).where(tables.c.code.in_(codes)).values(sealed=sealed))


def is_sealed(connection: Connection, code: str) -> bool:
    return bool(connection.scalar(select(tables.c.sealed).where(tables.c.code == code)))


def attendance(connection: Connection, club: str) -> dict[int, Attendance]:
    query = select(members.c.id, members.c.seen_at, members.c.playing).where(members.c.club == club)
    return {id: Attendance(seen_at, playing) for id, seen_at, playing in connection.execute(query)}


def note(connection: Connection, member: int, **attendance: Any) -> None:
    connection.execute(update(members).where(members.c.id == member).values(attendance))
