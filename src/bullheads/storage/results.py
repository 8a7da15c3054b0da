"""Queries on the results of clubs' games."""

from itertools import groupby
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from bullheads.storage.schema import results

PAD = "pad-"  # begins the code of a game from a score pad, which has no log and no record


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

    @property
    def real_cards(self) -> bool:
        return self.table_code.startswith(PAD)


def add_results(connection: Connection, club: str, game: ClubGame) -> None:
    shared = {"club": club, "table_code": game.table_code, "game": game.number}
    shared |= {"finished_at": game.finished_at, "variant": game.variant}
    connection.execute(
        insert(results), [{**shared, "seat": s, **r._asdict()} for s, r in enumerate(game.seats)]
    )


def games_of(connection: Connection, club: str) -> list[ClubGame]:
    """Oldest first."""
    c = results.c
    query = select(c.table_code, c.game, c.finished_at, c.variant, *(c[name] for name in Result._fields))
    rows = connection.execute(
        query.where(c.club == club).order_by(c.finished_at, c.table_code, c.game, c.seat)
    )
    return [
        ClubGame(code, number, at, variant, [Result(*row[4:]) for row in seats])
        for (code, number, at, variant), seats in groupby(rows, key=lambda row: row[:4])
    ]
