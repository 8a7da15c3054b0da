"""Queries on the results of clubs' games."""

from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, tuple_, update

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
    void: bool = False  # it stays listed, but counts for nothing
    entered_by: int | None = None  # both are members, and only for a game from a score pad
    corrected_by: int | None = None


def add_results(connection: Connection, club: str, game: ClubGame) -> None:
    shared = {"club": club, "table_code": game.table_code, "game": game.number}
    shared |= {"finished_at": game.finished_at, "variant": game.variant, "void": game.void}
    shared |= {"entered_by": game.entered_by, "corrected_by": game.corrected_by}
    connection.execute(
        insert(results), [{**shared, "seat": s, **r._asdict()} for s, r in enumerate(game.seats)]
    )


def replace_results(connection: Connection, club: str, game: ClubGame) -> None:
    own = (results.c.table_code == game.table_code, results.c.game == game.number)
    connection.execute(delete(results).where(*own))
    add_results(connection, club, game)


def set_void(connection: Connection, code: str, number: int, void: bool) -> None:
    own = (results.c.table_code == code, results.c.game == number)
    connection.execute(update(results).where(*own).values(void=void))


def add_luck(
    connection: Connection, code: str, number: int, seat: int, luck: float, decisions: float
) -> None:
    own = (results.c.table_code == code, results.c.game == number, results.c.seat == seat)
    connection.execute(update(results).where(*own).values(luck=luck, decisions=decisions))


def games_of(connection: Connection, club: str) -> list[ClubGame]:
    """All of them, oldest first."""
    return _games(connection, results.c.club == club)


def games_with(connection: Connection, club: str, members: Collection[int]) -> list[ClubGame]:
    """Those in which any of these members had a seat, oldest first."""
    return _games_where(connection, results.c.club == club, results.c.member.in_(members))


def pad_games_since(connection: Connection, club: str, moment: float) -> list[ClubGame]:
    recent = (results.c.club == club, results.c.seat == 0, results.c.finished_at > moment)
    return _games_where(connection, *recent, results.c.table_code.startswith(PAD))


def deals_played(connection: Connection, club: str) -> dict[tuple[str, int], int]:
    """By table and number, for each game that has a record."""
    query = select(games.c.table_code, games.c.number, games.c.deals).join(results, _ITS_GAME)
    rows = connection.execute(query.where(results.c.club == club, results.c.seat == 0))
    return {(code, number): deals for code, number, deals in rows}


def latest_games(connection: Connection, club: str, skip: int, count: int) -> list[ClubGame]:
    """Newest first."""
    keys = select(results.c.table_code, results.c.game).where(results.c.club == club, results.c.seat == 0)
    keys = keys.order_by(*(column.desc() for column in _IN_ORDER)).offset(skip).limit(count).correlate(None)
    return _games(connection, tuple_(results.c.table_code, results.c.game).in_(keys))[::-1]


def at_tables(connection: Connection, codes: list[str]) -> list[ClubGame]:
    return _games(connection, results.c.table_code.in_(codes))


def one_game(connection: Connection, club: str, code: str, number: int) -> ClubGame | None:
    found = _games(connection, results.c.table_code == code, results.c.game == number, results.c.club == club)
    return found[0] if found else None


def unreviewed(connection: Connection, club: str, most_deals: int) -> list[tuple[str, int]]:
    """The table and number of each counted game that has a record but no review, newest first."""
    source = results.join(games, _ITS_GAME).outerjoin(reviews, _ITS_REVIEW)
    own = (results.c.club == club, results.c.seat == 0, ~results.c.void)
    query = select(results.c.table_code, results.c.game).select_from(source)
    query = query.where(*own, games.c.deals <= most_deals, reviews.c.game.is_(None))
    return [(code, number) for code, number in connection.execute(query.order_by(_IN_ORDER[0].desc()))]


def _games_where(connection: Connection, *about_a_seat: ColumnElement[bool]) -> list[ClubGame]:
    keys = select(results.c.table_code, results.c.game).where(*about_a_seat).correlate(None)
    return _games(connection, tuple_(results.c.table_code, results.c.game).in_(keys))


def _games(connection: Connection, *conditions: ColumnElement[bool]) -> list[ClubGame]:
    c = results.c
    shared = (c.table_code, c.game, c.finished_at, c.variant, c.void, c.entered_by, c.corrected_by)
    query = select(*shared, *(c[name] for name in Result._fields))
    rows = connection.execute(query.where(*conditions).order_by(*_IN_ORDER, c.seat))
    return [
        ClubGame(code, number, at, variant, [Result(*row[len(shared) :]) for row in seats], *marks)
        for (code, number, at, variant, *marks), seats in groupby(rows, key=lambda row: row[: len(shared)])
    ]
