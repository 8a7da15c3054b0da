"""Bringing a database's schema up to date, or refusing it untouched."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, inspect, select

from bullheads.storage.errors import BadDatabase
from bullheads.storage.peers import is_shared
from bullheads.text import Text

_UPGRADE_LOCK = 6066
_IN_EVERY_SCHEMA = {"tables", "entries"}


def upgrade(connection: Connection, name: str, revision: str = "head") -> None:
    """All in one transaction. `name` is what to call the database in a refusal."""
    if is_shared(connection):
        # Servers that start together take turns, however long the first one's upgrade takes.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_UPGRADE_LOCK)))
    else:
        # Python's driver would commit each CREATE by itself, and a crash would leave half a schema.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    check(connection, name)
    command.upgrade(_config(connection), revision)
    # Shows now, and not at the first move, that the database cannot be written.
    connection.exec_driver_sql("UPDATE tables SET code = code WHERE code = ''")
    connection.commit()


def check(connection: Connection, name: str) -> None:
    """Raise unless the database is empty, or from this release or an earlier one."""
    tables = set(inspect(connection).get_table_names())
    if not tables:
        return
    versions = MigrationContext.configure(connection).get_current_heads()
    known = {script.revision for script in ScriptDirectory.from_config(_config(connection)).walk_revisions()}
    # Other programs use Alembic too, so a revision alone does not make a database ours.
    ours = tables >= _IN_EVERY_SCHEMA
    if ours and len(versions) == 1 and versions[0] in known:
        return
    if set(versions) - known and (ours or tables == {"alembic_version"}):
        raise BadDatabase(
            Text(
                "%(url)s was written by a newer release of Bullheads (schema %(version)s). "
                "It was left untouched: upgrade Bullheads to open it.",
                url=name,
                version=", ".join(versions),
            )
        )
    raise BadDatabase(Text("%(url)s holds another program's data. It was left untouched.", url=name))


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config
