"""Queries on the tables' logs and their finished games."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, func, insert, select

from bullheads.storage.peers import announce
from bullheads.storage.schema import entries, games, tables

_APPEND = insert(entries)
_SINCE = (
    select(entries.c.at, entries.c.body)
    .where(entries.c.table_code == bindparam("code"), entries.c.number >= bindparam("first"))
    .order_by(entries.c.number)
)


def append(
    connection: Connection, code: str, first: int, at: float, bodies: Sequence[dict[str, Any]]
) -> None:
    if first == 0:
        connection.execute(insert(tables).values(code=code))
    rows = [{"table_code": code, "number": n, "at": at, "body": body} for n, body in enumerate(bodies, first)]
    connection.execute(_APPEND, rows)
    announce(connection, code, first + len(rows))


def since(connection: Connection, code: str, first: int) -> list[tuple[float, dict[str, Any]]]:
    """The time and body of each entry from number `first` on."""
    return [(at, body) for at, body in connection.execute(_SINCE, {"code": code, "first": first})]


def length(connection: Connection, code: str) -> int:
    """The number of a table's entries, which is 0 if there is no such table."""
    last: int | None = connection.scalar(
        select(func.max(entries.c.number)).where(entries.c.table_code == code)
    )
    return 0 if last is None else last + 1


def add_game(connection: Connection, code: str, number: int, at: float, record: dict[str, Any]) -> None:
    connection.execute(insert(games).values(table_code=code, number=number, finished_at=at, record=record))


def game_record(connection: Connection, code: str, number: int) -> dict[str, Any] | None:
    query = select(games.c.record).where(games.c.table_code == code, games.c.number == number)
    record: dict[str, Any] | None = connection.scalar(query)
    return record
