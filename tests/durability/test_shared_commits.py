"""Writes that share a commit."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from sqlalchemy import select
from support.stored import connected

from bullheads.storage import schema
from bullheads.storage.database import open_database
from bullheads.storage.store import Store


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
