"""Opening a database."""

import json
import sqlite3
from functools import partial
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from bullheads.extras import needing
from bullheads.storage.errors import BadDatabase
from bullheads.storage.peers import is_shared
from bullheads.storage.upgrading import check, upgrade
from bullheads.text import Text

_ENGINE: dict[str, Any] = {
    "json_serializer": partial(json.dumps, separators=(",", ":")),
    "hide_parameters": True,
}


def open_database(address: str | None) -> Engine:
    """An engine for an SQLAlchemy URL, or for the user's own file, with the schema at its newest."""
    url = _parse(address) if address else _default_url()
    try:
        engine = _sqlite(url) if url.get_backend_name() == "sqlite" else _postgresql(url)
    except (ArgumentError, ValueError):
        raise BadDatabase(
            Text("%(url)s is no database URL. One looks like sqlite:///games.db.", url=_shown(url))
        ) from None
    try:
        if not is_shared(engine):
            _check_after_crash(url)
        with engine.connect() as connection:
            upgrade(connection, _shown(url))
            if not is_shared(engine):
                # Only now: the journal mode is stored in the file, and a refused file stays untouched.
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except DBAPIError as error:
        engine.dispose()
        raise BadDatabase(
            Text("Cannot open the database %(url)s: %(cause)s", url=_shown(url), cause=error.orig)
        ) from error
    except BadDatabase:
        engine.dispose()
        raise
    return engine


def _default_url() -> URL:
    try:
        folder = user_data_path("bullheads", appauthor=False, ensure_exists=True)
    except OSError as error:
        raise BadDatabase(
            Text("Cannot create the data folder (%(cause)s). Name a database with --database.", cause=error)
        ) from error
    return URL.create("sqlite", database=str(folder / "bullheads.db"))


def _parse(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise BadDatabase(Text("The database must be given as a URL, such as sqlite:///games.db.")) from None
    if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername not in ("sqlite", "sqlite+pysqlite"):
        raise BadDatabase(
            Text("The database must be sqlite or postgresql, not %(kind)s.", kind=url.drivername)
        )
    if url.database in (None, "", ":memory:"):
        raise BadDatabase(Text("An SQLite database needs a file, such as sqlite:///games.db."))
    return url


def _shown(url: URL) -> str:
    return url.difference_update_query(["password", "sslpassword"]).render_as_string(hide_password=True)


def _sqlite(url: URL) -> Engine:
    # A lock held by another program refuses the move before the page gives up on an answer.
    engine = create_engine(url, connect_args={"timeout": 3}, **_ENGINE)
    event.listen(engine, "connect", _tune_sqlite)
    return engine


def _check_after_crash(url: URL) -> None:
    """Closing a writable connection would fold a leftover write-ahead log into a file that is refused."""
    file = Path(url.database or "").resolve()
    if file.exists() and Path(f"{file}-wal").exists():
        connect = partial(sqlite3.connect, f"{file.as_uri()}?mode=ro", uri=True)
        with create_engine("sqlite://", creator=connect, poolclass=NullPool).connect() as connection:
            check(connection, _shown(url))


def _postgresql(url: URL) -> Engine:
    defaults = {
        # Without this, a database that was made with no locale answers in bytes.
        "client_encoding": "utf8",
        # A database that has gone silent must refuse moves, not hang them.
        "connect_timeout": "3",
        "tcp_user_timeout": "4000",
        "keepalives_idle": "5",
        "keepalives_interval": "2",
    }
    with needing("postgres"):
        engine = create_engine(
            url.update_query_dict({**defaults, **url.query}), pool_pre_ping=True, **_ENGINE
        )
    event.listen(engine, "connect", _tune_postgresql)
    return engine


def _tune_postgresql(connection: Any, _: object) -> None:
    # A server that froze inside a transaction must not hold the others' tables for long.
    connection.execute("SET idle_in_transaction_session_timeout = '10s'; SET lock_timeout = '15s'")
    connection.commit()


def _tune_sqlite(connection: Any, _: object) -> None:
    # FULL makes a confirmed move survive a power cut as well as a crash.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
