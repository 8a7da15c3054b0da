"""What a database holds, read past the server."""

from contextlib import contextmanager

from sqlalchemy import NullPool, create_engine

from bullheads.storage import logs
from bullheads.tables.state import log
from bullheads.tables.state.entries import Entry
from bullheads.tables.state.table import Table


@contextmanager
def connected(database):
    """A transaction that neither checks nor upgrades the schema."""
    url = database.replace("postgresql:", "postgresql+psycopg:")
    with create_engine(url, poolclass=NullPool).connect() as connection:
        yield connection
        connection.commit()


def bodies(database, code):
    with connected(database) as connection:
        return [body for _, body in logs.since(connection, code, 0)]


def history(database, code):
    """Each entry of a table's log, with the table before it and the table after it."""
    with connected(database) as connection:
        rows = logs.since(connection, code, 0)
    steps, table = [], Table(code)
    for at, body in rows:
        entry, before = Entry.decode(body), table
        table = log.apply(table, entry, at).table
        steps.append((before, entry, table))
    return steps
