"""Opening a database and bringing its schema up to date."""

import json
from functools import partial
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from bullheads.storage.errors import BadDatabase
from bullheads.text import Text


def open_database(address: str | None) -> Engine:
    """An engine for an SQLAlchemy URL, or for the user's own file, with the schema at its newest."""
    url = _parse(address) if address else _default_url()
    try:
        engine = create_engine(
            url, json_serializer=partial(json.dumps, separators=(",", ":")), hide_parameters=True
        )
    except (ArgumentError, ValueError):
        raise BadDatabase(
            Text("%(url)s is no SQLite URL. One looks like sqlite:///games.db.", url=_shown(url))
        ) from None
    event.listen(engine, "connect", _tune_sqlite)
    try:
        with engine.connect() as connection:
            _upgrade(connection)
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
    if url.drivername not in ("sqlite", "sqlite+pysqlite"):
        raise BadDatabase(Text("The database must be SQLite, not %(kind)s.", kind=url.drivername))
    if url.database in (None, "", ":memory:"):
        raise BadDatabase(Text("An SQLite database needs a file, such as sqlite:///games.db."))
    return url


def _shown(url: URL) -> str:
    return url.render_as_string(hide_password=True)


def _tune_sqlite(connection: Any, _: object) -> None:
    # FULL makes a confirmed move survive a power cut as well as a crash.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    # Python's driver would commit each CREATE by itself, and a crash would leave half a schema.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    version = MigrationContext.configure(connection).get_current_revision()
    url = _shown(connection.engine.url)
    if version is None and inspect(connection).get_table_names():
        raise BadDatabase(Text("%(url)s holds another program's data. It was left untouched.", url=url))
    if version and version not in {s.revision for s in ScriptDirectory.from_config(config).walk_revisions()}:
        raise BadDatabase(
            Text(
                "%(url)s was written by a newer release of Bullheads (schema %(version)s). "
                "It was left untouched: upgrade Bullheads to open it.",
                url=url,
                version=version,
            )
        )
    command.upgrade(config, "head")
    connection.commit()
