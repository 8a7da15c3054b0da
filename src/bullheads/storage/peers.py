"""Hearing from the other servers on one PostgreSQL.

Writers announce each append with NOTIFY. Each server also keeps a row saying who is connected through
it, and holds an advisory lock while it lives, so PostgreSQL itself tells when a row is a dead server's.
"""

import asyncio
import logging
import secrets
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from sqlalchemy import Connection, Engine, delete, func, insert, select, text, update
from sqlalchemy.exc import SQLAlchemyError

from bullheads.storage.schema import servers

Present: TypeAlias = Mapping[str, list[str]]  # keys by table code

DEVICE = "@"  # begins an announcement of a device, where others have a table's code

_CHANNEL = "bullheads"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', notice) FROM unnest(CAST(:notices AS text[])) AS notice")
_EXCHANGE_SECONDS = 0.5
# Through `pg_settings`, because PostgreSQL has this setting only from version 14 on.
_END_WHEN_SILENT = (
    "SELECT set_config(name, '10s', false) FROM pg_settings WHERE name = 'idle_session_timeout'"
)
log = logging.getLogger(__name__)


def is_shared(database: Engine | Connection) -> bool:
    return database.dialect.name == "postgresql"


def announce(connection: Connection, code: str, length: int | None) -> None:
    """When this transaction commits, tell every server how long a table's log is, or that it is gone."""
    announce_all(connection, [(code, length)])


def announce_all(connection: Connection, lengths: Iterable[tuple[str, int | None]]) -> None:
    if is_shared(connection):
        connection.execute(_NOTIFY, {"notices": [f"{code} {length or ''}" for code, length in lengths]})


def announce_device(connection: Connection, device: str) -> None:
    """When this transaction commits, tell every server that a device is now someone else, or nobody."""
    announce(connection, DEVICE + device, None)


class Peers:
    """Listens on a thread of its own, and calls back on the event loop."""

    def __init__(
        self,
        engine: Engine,
        changed: Callable[[str, int | None], None],
        missed: Callable[[], None],
        exchange: Callable[[Present], Present],
    ) -> None:
        """`missed` follows each new connection. `exchange` is told who is elsewhere and says who is here."""
        self._engine = engine
        self._changed = changed
        self._missed = missed
        self._exchange = exchange
        self._loop = asyncio.get_running_loop()
        self._here: Present = {}
        self._stopping = threading.Event()
        self._complained = False
        self._thread = threading.Thread(target=self._run, name="peers", daemon=True)
        self._thread.start()

    async def stop(self) -> None:
        self._stopping.set()
        await asyncio.to_thread(self._thread.join, 4 * _EXCHANGE_SECONDS)

    def _run(self) -> None:
        driver_error = self._engine.dialect.loaded_dbapi.Error
        while not self._stopping.is_set():
            try:
                with self._engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
                    try:
                        self._listen(connection)
                    finally:
                        connection.invalidate()  # its lock and its LISTEN must not return to the pool
            except (SQLAlchemyError, driver_error) as error:
                if not self._complained:
                    log.warning("Lost touch with the database: %s", getattr(error, "orig", error))
                self._complained = True
                self._stopping.wait(_EXCHANGE_SECONDS)

    def _listen(self, connection: Connection) -> None:
        id = secrets.randbits(63)
        # A server that freezes or loses power closes no connection, and would keep its lock for hours.
        connection.exec_driver_sql(_END_WHEN_SILENT)
        connection.execute(select(func.pg_advisory_lock(id)))
        connection.execute(insert(servers).values(id=id, present={}))
        connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
        self._complained = False
        self._loop.call_soon_threadsafe(self._missed)
        driver: Any = connection.connection.driver_connection
        others = servers.c.id != id
        told: Present = {}
        while not self._stopping.is_set():
            if (here := self._here) != told:
                connection.execute(update(servers).where(servers.c.id == id).values(present=here))
                told = here
            # Whoever can take a server's lock knows that it is dead.
            connection.execute(delete(servers).where(others, func.pg_try_advisory_xact_lock(servers.c.id)))
            rows = list(connection.scalars(select(servers.c.present).where(others)))
            self._loop.call_soon_threadsafe(self._pass_on, rows)
            until = time.monotonic() + _EXCHANGE_SECONDS
            while (left := until - time.monotonic()) > 0:
                for notice in driver.notifies(timeout=left):
                    code, _, length = notice.payload.partition(" ")
                    self._loop.call_soon_threadsafe(
                        self._changed, code, int(length) if length.isdecimal() else None
                    )

    def _pass_on(self, rows: list[Present]) -> None:
        elsewhere: dict[str, list[str]] = {}
        for row in rows:
            for code, keys in row.items():
                elsewhere.setdefault(code, []).extend(keys)
        self._here = self._exchange(elsewhere)
