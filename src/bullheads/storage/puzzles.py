"""Queries on people's mistakes, which come back until they are solved.

They come in the order of `due_at`. For one whose answer was seen, that is when it may be tried again. For a
fresh one it is the end of its game with a minus, which puts it before those, and the newest game first.
"""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, func, insert, select, update

from bullheads.storage.expiry import KEPT
from bullheads.storage.games import NOT_PRACTICE
from bullheads.storage.schema import games, puzzles, tables

REST_SECONDS = 600.0  # after its answer was seen, in which a try does not count
MOST_COUNTED = 999

State = Literal["due", "resting", "solved"]

_ITS_GAME = (games.c.table_code == puzzles.c.table_code) & (games.c.number == puzzles.c.game)


class Name(NamedTuple):
    table_code: str
    game: int
    seat: int
    worst: int


class Tally(NamedTuple):
    """Each count stops just past `MOST_COUNTED`."""

    due: int
    resting: int
    solved: int

    @staticmethod
    def shown(count: int) -> str:
        return f"{MOST_COUNTED}+" if count > MOST_COUNTED else str(count)


def add(connection: Connection, key: str, at: float, names: Sequence[tuple[str, int, int, int]]) -> None:
    """`at` is when their game ended."""
    if rows := [{**Name(*name)._asdict(), "key": key, "due_at": -at} for name in names]:
        connection.execute(insert(puzzles), rows)


def first(connection: Connection, key: str) -> tuple[Name, float] | None:
    """The next unsolved one, and when it is due."""
    query = _of(key, puzzles.c.due_at, *(puzzles.c[name] for name in Name._fields)).where(~puzzles.c.solved)
    row = connection.execute(query.order_by(puzzles.c.due_at, puzzles.c.worst).limit(1)).first()
    return (Name._make(row[1:]), row.due_at) if row else None


def tally(connection: Connection, key: str, now: float) -> Tally:
    def count(*conditions: ColumnElement[bool]) -> int:
        some = _of(key, puzzles.c.worst).where(*conditions).limit(MOST_COUNTED + 1)
        return connection.scalar(select(func.count()).select_from(some.subquery())) or 0

    solved, due_at = puzzles.c.solved, puzzles.c.due_at
    return Tally(count(~solved, due_at <= now), count(~solved, due_at > now), count(solved))


def state(connection: Connection, key: str, name: Name, now: float) -> State | None:
    """None if the mistake is not this person's."""
    row = connection.execute(_of(key, puzzles.c.solved, puzzles.c.due_at).where(*_named(name))).first()
    if row is None:
        return None
    return "solved" if row.solved else "due" if row.due_at <= now else "resting"


def note_answer(connection: Connection, key: str, name: Name, now: float, right: bool) -> State | None:
    """The person is about to see the answer. It is solved only by a right try that was due."""
    unsolved = update(puzzles).where(puzzles.c.key == key, *_named(name), ~puzzles.c.solved)
    if right:
        connection.execute(unsolved.where(puzzles.c.due_at <= now).values(solved=True))
    connection.execute(unsolved.values(due_at=now + REST_SECONDS))
    return state(connection, key, name, now)


def _named(name: Name) -> list[ColumnElement[bool]]:
    return [puzzles.c[field] == value for field, value in name._asdict().items()]


def _of(key: str, *columns: Any) -> Select[Any]:
    query = select(*columns).select_from(puzzles.join(tables).join(games, _ITS_GAME))
    return query.where(puzzles.c.key == key, KEPT, ~tables.c.sealed, NOT_PRACTICE)
