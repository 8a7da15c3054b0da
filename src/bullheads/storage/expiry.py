"""Deleting tables. One is marked at once, and its rows go a few at a time, so that no move waits long."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, Select, delete, select, tuple_, update

from bullheads.storage.peers import announce
from bullheads.storage.schema import clubs, deals, entries, games, played, puzzles, reviews, tables

UNPLAYED_SECONDS = 30 * 24 * 3600  # for which a table is kept that nobody has played at
_DELETED = 0  # as `expires_at`
_BATCHES = ((entries, 1000), (deals, 50), (reviews, 5), (games, 100), (played, 500), (puzzles, 500))
_TABLES_AT_ONCE = 100

KEPT = tables.c.expires_at.is_distinct_from(_DELETED)


def postpone(connection: Connection, code: str, until: float | None) -> None:
    """Keep a table that would expire until then, or with None for good."""
    expiring = (tables.c.code == code, tables.c.expires_at > _DELETED)
    connection.execute(update(tables).where(*expiring).values(expires_at=until))


def any_expired(connection: Connection, now: float) -> bool:
    return connection.scalar(_expired(now).limit(1)) is not None


def mark_expired(connection: Connection, now: float, spared: Collection[str]) -> bool:
    """Mark some of the tables whose time is up. False if there are none."""
    query = _expired(now).where(tables.c.code.not_in(spared)).limit(_TABLES_AT_ONCE)
    codes = list(connection.scalars(query.with_for_update()))
    mark_deleted(connection, codes)
    return bool(codes)


def _expired(now: float) -> Select[str]:
    """A club's table holds its settings for the next evening, so it stays."""
    in_use = select(clubs.c.current_table).where(clubs.c.current_table.is_not(None))
    due = (tables.c.expires_at > _DELETED, tables.c.expires_at < now)
    return select(tables.c.code).where(*due, tables.c.code.not_in(in_use))


def mark_deleted(connection: Connection, codes: Sequence[str]) -> None:
    """From now on, no query finds these tables."""
    if codes:
        connection.execute(update(tables).where(tables.c.code.in_(codes)).values(expires_at=_DELETED))
    for code in codes:
        announce(connection, code, None)


def next_to_purge(connection: Connection) -> str | None:
    code: str | None = connection.scalar(
        select(tables.c.code).where(tables.c.expires_at == _DELETED).limit(1)
    )
    return code


def purge_some(connection: Connection) -> bool:
    """Delete some rows of a marked table. False if none is left."""
    if (code := next_to_purge(connection)) is None:
        return False
    for part, size in _BATCHES:
        some = select(*part.primary_key).where(part.c.table_code == code).limit(size).correlate(None)
        if connection.execute(delete(part).where(tuple_(*part.primary_key).in_(some))).rowcount == size:
            return True
    connection.execute(delete(tables).where(tables.c.code == code))
    return True
