"""Queries on whose seat each was in a finished game, so that a person's games are found without a log."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Select, insert, select, tuple_, update

from bullheads.storage import people, puzzles, schema
from bullheads.storage.expiry import KEPT
from bullheads.storage.games import NOT_PRACTICE, FinishedGame
from bullheads.storage.reviews import MOST_DEALS
from bullheads.storage.schema import games, played, tables

# How much of the game the person played. In "none" a stand-in made every move.
Part = Literal["whole", "left", "none"]

_ITS_GAME = (games.c.table_code == played.c.table_code) & (games.c.number == played.c.game)
_IN_ORDER = (played.c.finished_at, played.c.table_code, played.c.game)
_COUNTED = played.c.part != "none"
_FULLEST_FIRST = (played.c.part != "whole", ~_COUNTED, played.c.seat)


class Owner(NamedTuple):
    seat: int
    key: str
    part: Part


class Played(NamedTuple):
    seat: int
    finished_at: float
    part: Part


class Judged(NamedTuple):
    finished_at: float
    heading: dict[str, Any]
    decisions: float  # in bulls a deal, where more is better


def add(connection: Connection, code: str, number: int, at: float, owners: Sequence[Owner]) -> None:
    for owner in owners:
        # Someone who left may since have become another person, which their table was not told.
        key = people.identity(connection, owner.key).key if owner.part == "left" else None
        row = owner._replace(key=key or owner.key)._asdict()
        connection.execute(insert(played).values(table_code=code, game=number, finished_at=at, **row))


def add_review(
    connection: Connection,
    code: str,
    number: int,
    decisions: Mapping[int, float],
    mistakes: Sequence[int],
) -> None:
    """By seat: the figure of those that have one, and how many mistakes each made."""
    own = (played.c.table_code == code, played.c.game == number, _COUNTED)
    query = select(played.c.seat, played.c.key, played.c.finished_at).where(*own)
    for seat, key, at in connection.execute(query.with_for_update()).all():
        values = {"reviewed": True, "decisions": decisions.get(seat)}
        connection.execute(update(played).where(*own, played.c.seat == seat).values(values))
        puzzles.add(connection, key, at, [(code, number, seat, n + 1) for n in range(mistakes[seat])])


def hand_over(connection: Connection, key: str, owner: str) -> None:
    """One person has turned out to be another, who gets their games and puzzles."""
    for table in (played, schema.puzzles):
        connection.execute(update(table).where(table.c.key == key).values(key=owner))


def part_in(connection: Connection, key: str, game: FinishedGame) -> Played | None:
    """Of two people who have become one, it is the part of the one who played more of the game."""
    own = (played.c.table_code == game.table_code, played.c.game == game.number, played.c.key == key)
    query = select(*(played.c[name] for name in Played._fields)).where(*own).order_by(*_FULLEST_FIRST)
    row = connection.execute(query).first()
    return Played._make(row) if row else None


def avatars_in(connection: Connection, game: FinishedGame) -> dict[int, str | None]:
    """For each seat that was a person's."""
    query = select(played.c.seat, played.c.key)
    rows = connection.execute(
        query.where(played.c.table_code == game.table_code, played.c.game == game.number)
    )
    keys = {row.seat: row.key for row in rows}
    chosen = people.avatars_of(connection, list(keys.values()))
    return {seat: chosen.get(key) for seat, key in keys.items()}


def latest(
    connection: Connection, key: str, count: int, before: FinishedGame | None = None
) -> list[tuple[str, int]]:
    """The table and number of each game, newest first."""
    query = _newest(key, *_IN_ORDER).distinct()
    if before:
        its = select(games.c.finished_at).where(games.c.link == before.link)
        place = connection.scalar(its), before.table_code, before.number
        query = query.where(tuple_(*_IN_ORDER) < place)
    return [(row.table_code, row.game) for row in connection.execute(query.limit(count))]


def judged(connection: Connection, key: str, count: int) -> list[Judged]:
    """The latest games that tell of someone's skill, newest first."""
    query = _newest(key, played.c.finished_at, games.c.heading, played.c.decisions).join(games, _ITS_GAME)
    rows = connection.execute(query.where(played.c.decisions.is_not(None), NOT_PRACTICE).limit(count))
    return list(map(Judged._make, rows))


def unreviewed(connection: Connection, key: str, count: int) -> list[tuple[str, int]]:
    """The table and number of the latest games whose review is wanted, and can be made."""
    query = _newest(key, played.c.table_code, played.c.game).join(games, _ITS_GAME)
    query = query.where(~played.c.reviewed, _COUNTED, NOT_PRACTICE, games.c.deals <= MOST_DEALS)
    return list(dict.fromkeys((row.table_code, row.game) for row in connection.execute(query.limit(count))))


def _newest(key: str, *columns: Any) -> Select[Any]:
    query = select(*columns).select_from(played.join(tables)).where(played.c.key == key)
    return query.where(KEPT, ~tables.c.sealed).order_by(*(column.desc() for column in _IN_ORDER))
