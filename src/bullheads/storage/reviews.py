"""Queries on games' reviews."""

from typing import Any

from sqlalchemy import Connection, insert, select

from bullheads.storage.schema import reviews

MOST_DEALS = 100  # in a game that a server reviews


def exists(connection: Connection, code: str, number: int) -> bool:
    query = select(reviews.c.game).where(reviews.c.table_code == code, reviews.c.game == number)
    return connection.scalar(query) is not None


def load(connection: Connection, code: str, number: int) -> dict[str, Any]:
    query = select(reviews.c.body).where(reviews.c.table_code == code, reviews.c.game == number)
    body: dict[str, Any] = connection.execute(query).scalar_one()
    return body


def load_player(connection: Connection, code: str, number: int, seat: int) -> dict[str, Any] | None:
    """One of its `players`, which the database picks out."""
    own = (reviews.c.table_code == code, reviews.c.game == number)
    player: dict[str, Any] | None = connection.scalar(select(reviews.c.body["players", seat]).where(*own))
    return player


def save(connection: Connection, code: str, number: int, review: dict[str, Any]) -> None:
    connection.execute(insert(reviews).values(table_code=code, game=number, body=review))
