"""Queries on clubs' seasons."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from bullheads.storage.schema import seasons


class Season(NamedTuple):
    name: str
    first_day: date
    last_day: date
    zone: str  # whose days those are
    starts_at: float
    ends_at: float

    def covers(self, moment: float) -> bool:
        return self.starts_at <= moment < self.ends_at


def of_club(connection: Connection, club: str) -> dict[int, Season]:
    """By id, from the last to start. Of two that start together, the shorter comes first."""
    c = seasons.c
    query = select(c.id, *(c[name] for name in Season._fields)).where(c.club == club)
    rows = connection.execute(query.order_by(c.starts_at.desc(), c.ends_at, c.id))
    return {row.id: Season(*row[1:]) for row in rows}


def add(connection: Connection, club: str, season: Season) -> None:
    connection.execute(insert(seasons).values(club=club, **season._asdict()))


def change(connection: Connection, id: int, season: Season) -> None:
    connection.execute(update(seasons).where(seasons.c.id == id).values(season._asdict()))


def remove(connection: Connection, id: int) -> None:
    connection.execute(delete(seasons).where(seasons.c.id == id))
