"""Writes that share a commit."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

import pytest
from sqlalchemy import event, select
from support.stored import connected

from bullheads.storage import logs, schema
from bullheads.storage.database import open_database
from bullheads.storage.errors import Conflict
from bullheads.storage.store import Store
from bullheads.tables.runtime import archive
from bullheads.tables.state import log
from bullheads.tables.state.command import Call
from bullheads.tables.state.entries import Moved
from bullheads.tables.state.lobby import Configure, Join, Start
from bullheads.tables.state.pace import SLOW_CLOCKS
from bullheads.tables.state.table import Table


def test_any_number_of_refused_writes_spoil_no_other(database):
    def work(number, connection):
        connection.execute(schema.tables.insert().values(code=str(number)))
        if number % 300:
            raise LookupError

    async def write_all():
        store = Store(open_database(database))
        writes = (store.write(partial(work, number)) for number in range(1100))
        results = await asyncio.wait_for(asyncio.gather(*writes, return_exceptions=True), 60)
        await store.close()
        return results

    with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running in the main one
        results = thread.submit(asyncio.run, write_all()).result()
    assert [number for number, error in enumerate(results) if error is None] == [0, 300, 600, 900]
    with connected(database) as connection:
        assert set(connection.scalars(select(schema.tables))) == {"0", "300", "600", "900"}


def test_an_append_that_comes_too_late_spoils_none_that_shared_its_statement(database):
    statements = []

    async def write_all():
        store = Store(open_database(database))
        for code in "ABCDE":
            await store.write(partial(logs.append, code=code, first=0, at=0.0, bodies=[{}]))
        await store.write(logs.Append("C", 1, 0.0, [{"from": "another server"}]))
        event.listen(store.engine, "before_cursor_execute", lambda *called: statements.append(called[2]))
        writes = (store.write(logs.Append(code, 1, 0.0, [{"of": code}, {}]), code) for code in "ABCDE")
        results = await asyncio.wait_for(asyncio.gather(*writes, return_exceptions=True), 60)
        await store.close()
        return results

    with ThreadPoolExecutor(1) as thread:
        results = thread.submit(asyncio.run, write_all()).result()
    assert statements[0].count("), (") == 9  # all ten rows were tried at once
    assert [isinstance(result, Conflict) for result in results] == [False, False, True, False, False]
    with connected(database) as connection:
        stored = {code: [body for _, body in logs.since(connection, code, 1)] for code in "ABCDE"}
    assert stored == {code: [{"of": code}, {}] for code in "ABDE"} | {"C": [{"from": "another server"}]}


@pytest.mark.parametrize("clock", [0, SLOW_CLOCKS[0]])
def test_plain_moves_are_those_for_which_nothing_else_would_be_written(database, clock):
    rng, statements, plain = Random(1), [], 0
    commands = [(name, Join(name)) for name in "ABCD"]
    commands += [("A", Configure(options={"deals": 3}, clock=clock)), ("A", Start())]
    table, engine = Table("BCDFGH"), open_database(database)
    event.listen(engine, "before_cursor_execute", lambda *called: statements.append(called[2]))
    with engine.begin() as connection:
        while commands or table.playing:
            if commands:
                key, command = commands.pop(0)
                entries = command.decide(Call(table, key))
            else:
                move = rng.choice(table.game.legal_moves(table.game.waiting_for[0]))
                entries = [Moved(move.seat, move.kind, move.value, "player", table.length)]
            steps = log.advance(table, entries, 0.0, rng)
            table = steps[-1].table
            statements.clear()
            archive.save(connection, steps, 0.0)
            if archive.plain_moves(steps, 0.0):
                plain += 1
                written = [sql.split()[:3] for sql in statements if "pg_notify" not in sql]
                assert written == [["INSERT", "INTO", "entries"]]
    engine.dispose()
    assert plain == 0 if clock else plain > 100
