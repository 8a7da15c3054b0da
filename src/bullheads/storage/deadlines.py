"""When each slow game next has to act by itself, so that none needs to wait in memory."""

from sqlalchemy import Connection, bindparam, select, tuple_, update

from bullheads.storage.expiry import KEPT
from bullheads.storage.schema import tables

_SET = update(tables).where(tables.c.code == bindparam("table"))


def set_due(connection: Connection, code: str, at: float | None) -> None:
    connection.execute(_SET, {"table": code, "due_at": at})


def due(connection: Connection, now: float, after: tuple[float, str], limit: int) -> list[tuple[float, str]]:
    """The time and code of tables that are due, longest first, from just after an earlier answer's last."""
    order = (tables.c.due_at, tables.c.code)
    query = select(*order).where(tables.c.due_at.between(after[0], now), tuple_(*order) > after, KEPT)
    return [(at, code) for at, code in connection.execute(query.order_by(*order).limit(limit))]
