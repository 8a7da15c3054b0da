"""An upgrade lists the stored tables just as playing at them would have."""

import pytest
from support.stored import connected, history
from test_schema import contents, copy_into, restored

from bullheads.storage import logs, seats
from bullheads.storage.database import open_database
from bullheads.tables.runtime import listing
from bullheads.tables.state.entries import Locked
from bullheads.tables.state.log import Applied


@pytest.mark.parametrize("dump", ["schema_4.sql", "schema_4_waiting.sql", "schema_4_club.sql"])
def test_an_upgrade_lists_everyone_at_their_tables(database, tmp_path, dump):
    copy_into(database, restored(dump, tmp_path))
    open_database(database).dispose()
    replays = [history(database, row["code"]) for row in contents(database)["tables"]]
    keys = {person.key for log in replays for *_, table in log for person in table.humans}
    with connected(database) as connection:
        upgraded = {key: seats.tables_of(connection, key) for key in keys}
        for *_, table in (log[-1] for log in replays if log):
            at = logs.since(connection, table.code, table.length - 1)[0][0]
            listing.update(connection, [Applied(Locked(False), table, ())], at)
        assert {key: seats.tables_of(connection, key) for key in keys} == upgraded
    assert any(upgraded.values())
