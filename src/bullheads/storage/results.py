"""Queries on the results of clubs' games."""

from itertools import groupby
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, insert, select, tuple_, update

from bullheads.storage.schema import games, results, reviews

PAD = "pad-"  # begins the code of a game from a score pad, which has no log and no record

_IN_ORDER = (results.c.finished_at, results.c.table_code, results.c.game)
_ITS_GAME = (games.c.table_code == results.c.table_code) & (games.c.number == results.c.game)
_ITS_REVIEW = (reviews.c.table_code == results.c.table_code) & (reviews.c.game == results.c.game)


class Result(NamedTuple):
    name: str
    member: int | None
    bot: str | None
    total: int
    place: int
    luck: float | None = None  # both in bulls a deal, where more is better
    decisions: float | None = None


class ClubGame(NamedTuple):
    table_code: str
    number: int
    finished_at: float
    variant: str
    seats: list[Result]


def add_results(connection: Connection, club: str, game: ClubGame) -> None:
    shared = {"club": club, "table_code": game.table_code, "game": game.number}
    shared |= {"finished_at": game.finished_at, "variant": game.variant}
    connection.execute(
        insert(results), [{**shared, "seat": s, **r._asdict()} for s, r in enumerate(game.seats)]
    )


def add_luck(
    connection: Connection, code: str, number: int, seat: int, luck: float, decisions: float
) -> None:
    own = (results.c.table_code == code, results.c.game == number, results.c.seat == seat)
    connection.execute(update(results).where(*own).values(luck=luck, decisions=decisions))


def games_of(connection: Connection, club: str) -> list[ClubGame]:
    """All of them, oldest first."""
    return _games(connection, results.c.club == club)


def latest_games(connection: Connection, club: str, skip: int, count: int) -> list[ClubGame]:
    """Newest first."""
    keys = select(results.c.table_code, results.c.game).where(results.c.club == club, results.c.seat == 0)
    keys = keys.order_by(*(column.desc() for column in _IN_ORDER)).offset(skip).limit(count).correlate(None)
    return _games(connection, tuple_(results.c.table_code, results.c.game).in_(keys))[::-1]


def one_game(connection: Connection, club: str, code: str, number: int) -> ClubGame | None:
    found = _games(connection, results.c.table_code == code, results.c.game == number, results.c.club == club)
    return found[0] if found else None


def unreviewed(connection: Connection, club: str, most_deals: int) -> list[tuple[str, int]]:
    """The table and number of each game that has a record but no review, newest first."""
    source = results.join(games, _ITS_GAME).outerjoin(reviews, _ITS_REVIEW)
    own = (results.c.club == club, results.c.seat == 0)
    query = select(results.c.table_code, results.c.game).select_from(source)
    query = query.where(*own, games.c.deals <= most_deals, reviews.c.game.is_(None))
    return [(code, number) for code, number in connection.execute(query.order_by(_IN_ORDER[0].desc()))]


def _games(connection: Connection, *conditions: ColumnElement[bool]) -> list[ClubGame]:
    c = results.c
    query = select(c.table_code, c.game, c.finished_at, c.variant, *(c[name] for name in Result._fields))
    rows = connection.execute(query.where(*conditions).order_by(*_IN_ORDER, c.seat))
    return [
        ClubGame(code, number, at, variant, [Result(*row[4:]) for row in seats])
        for (code, number, at, variant), seats in groupby(rows, key=lambda row: row[:4])
    ]
