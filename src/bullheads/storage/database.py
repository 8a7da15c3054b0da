"""Opening a database."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from platformdirs import user_data_path
from sqlalchemy import URL, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from bullheads.extras import needing
from bullheads.storage import sqlite_file
from bullheads.storage.errors import BadDatabase
from bullheads.storage.upgrading import check, upgrade
from bullheads.text import Text

_ENGINE: dict[str, Any] = {
    "json_serializer": partial(json.dumps, separators=(",", ":")),
    "hide_parameters": True,
}


@contextmanager
def database_to_serve(address: str | None) -> Iterator[tuple[Engine, Callable[[str], object]]]:
    """An open database, and a function that leaves this server's address for any that is kept off it."""
    url = _url(address)
    with ExitStack() as stack:
        tell_address: Callable[[str], object] = str
        if file := _file(url):
            with _opening(url):
                sqlite_file.check_writable(file)
                tell_address = stack.enter_context(sqlite_file.served_alone(file))
        engine = open_database(address)
        stack.callback(engine.dispose)
        yield engine, tell_address


def open_database(address: str | None) -> Engine:
    """An engine for an SQLAlchemy URL, or for the user's own file, with the schema at its newest."""
    url = _url(address)
    engine, file = engine_for(url), _file(url)
    try:
        with _opening(url):
            if file:
                sqlite_file.create(file)
                _inspect(file, _shown(url))
            with engine.connect() as connection:
                upgrade(connection, _shown(url))
                if file:
                    # Only now: the journal mode is stored in the file, and a refused file stays untouched.
                    sqlite_file.make_private(file)
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except BadDatabase:
        engine.dispose()
        raise
    return engine


def engine_for(url: URL) -> Engine:
    """Without a look at the schema."""
    try:
        return _sqlite(url) if _file(url) else _postgresql(url)
    except (ArgumentError, ValueError):
        raise BadDatabase(
            Text("%(url)s is no database URL. One looks like sqlite:///games.db.", url=_shown(url))
        ) from None


@contextmanager
def _opening(url: URL) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, OSError) as error:
        cause, file = getattr(error, "orig", error), _file(url)
        if file and getattr(cause, "sqlite_errorname", "").startswith("SQLITE_CORRUPT"):
            raise sqlite_file.damaged(file, cause) from error
        raise BadDatabase(
            Text("Cannot open the database %(url)s: %(cause)s", url=_shown(url), cause=cause)
        ) from error


def _url(address: str | None) -> URL:
    return _parse(address) if address else _default_url()


def _file(url: URL) -> Path | None:
    if url.get_backend_name() != "sqlite":
        return None
    name = url.database or ""
    return Path(url2pathname(urlsplit(name).path) if "uri" in url.query else name).resolve()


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
    return _inserting_at_once(engine)


def _inspect(file: Path, name: str) -> None:
    """Refuse a file that is damaged or not for this release, and leave it and its folder as they are."""
    # A writable connection folds a leftover write-ahead log into the file, and a read-only one makes a log.
    mode = "ro" if Path(f"{file}-wal").exists() else "rw"
    connect = partial(sqlite3.connect, f"{file.as_uri()}?mode={mode}", uri=True)
    with create_engine("sqlite://", creator=connect, poolclass=NullPool).connect() as connection:
        check(connection, name)
        sqlite_file.check_sound(connection, file, crashed=mode == "ro")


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
    return _inserting_at_once(engine)


def _inserting_at_once(engine: Engine) -> Engine:
    """Many rows make one statement. Row by row, a writer would wait for the interpreter after each."""
    engine.dialect.use_insertmanyvalues_wo_returning = True
    return engine


def _tune_postgresql(connection: Any, _: object) -> None:
    # A server that froze inside a transaction must not hold the others' tables for long.
    connection.execute("SET idle_in_transaction_session_timeout = '10s'; SET lock_timeout = '15s'")
    # A confirmed move is on the disk, also where the database is set up for speed.
    if connection.execute("SHOW synchronous_commit").fetchone() == ("off",):
        connection.execute("SET synchronous_commit = on")
    connection.commit()


def _tune_sqlite(connection: Any, _: object) -> None:
    # FULL makes a confirmed move survive a power cut as well as a crash. On macOS, only with `fullfsync`.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
