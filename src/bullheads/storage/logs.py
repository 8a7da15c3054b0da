"""Queries on the tables' logs, and on the snapshots that save replaying them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, insert, select, update

from bullheads.storage.expiry import KEPT, UNPLAYED_SECONDS
from bullheads.storage.peers import announce_all
from bullheads.storage.schema import entries, tables

_APPEND = insert(entries)
_OWN = (
    entries.c.table_code == bindparam("code"),
    select(tables.c.code).where(tables.c.code == bindparam("code"), KEPT).exists(),
)
_SINCE = (
    select(entries.c.at, entries.c.body)
    .where(*_OWN, entries.c.number >= bindparam("first"))
    .order_by(entries.c.number)
)
_LAST = select(entries.c.number).where(*_OWN).order_by(entries.c.number.desc()).limit(1)


@dataclass(frozen=True, slots=True)
class Append:
    """New entries of a log, from number `first` on. As a store's work, many are written by one statement."""

    code: str
    first: int
    at: float
    bodies: Sequence[dict[str, Any]]

    def __call__(self, connection: Connection) -> None:
        append_all(connection, [self])


def append(
    connection: Connection, code: str, first: int, at: float, bodies: Sequence[dict[str, Any]]
) -> None:
    if first == 0:
        connection.execute(insert(tables).values(code=code, expires_at=at + UNPLAYED_SECONDS))
    append_all(connection, [Append(code, first, at, bodies)])


def append_all(connection: Connection, appends: Sequence[Append]) -> None:
    rows = [
        {"table_code": each.code, "number": number, "at": each.at, "body": body}
        for each in appends
        for number, body in enumerate(each.bodies, each.first)
    ]
    connection.execute(_APPEND, rows)
    announce_all(connection, ((each.code, each.first + len(each.bodies)) for each in appends))


def since(
    connection: Connection, code: str, first: int, limit: int | None = None
) -> list[tuple[float, dict[str, Any]]]:
    """The time and body of each entry from number `first` on."""
    return [
        (at, body) for at, body in connection.execute(_SINCE.limit(limit), {"code": code, "first": first})
    ]


def erase_talk(connection: Connection, code: str, person: int) -> None:
    """The one change that a log ever gets, so that deleted messages are gone from the database too."""
    said = (entries.c.body["is"].as_string() == "said", entries.c.body["person"].as_integer() == person)
    emptied = {"is": "said", "person": person, "kind": "chat", "text": ""}
    connection.execute(update(entries).where(entries.c.table_code == code, *said).values(body=emptied))


def length(connection: Connection, code: str) -> int:
    """The number of a table's entries, which is 0 if there is no such table."""
    last: int | None = connection.scalar(_LAST, {"code": code})
    return 0 if last is None else last + 1


def snapshot(connection: Connection, code: str) -> dict[str, Any] | None:
    query = select(tables.c.snapshot).where(tables.c.code == code, KEPT)
    body: dict[str, Any] | None = connection.scalar(query)
    return body


def save_snapshot(connection: Connection, code: str, body: dict[str, Any]) -> None:
    connection.execute(update(tables).where(tables.c.code == code).values(snapshot=body))
