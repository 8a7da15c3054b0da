"""Reading a table back from the database, a little at a time, so that the other tables play on."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from bullheads.storage import games, logs
from bullheads.storage.errors import Conflict, StorageUnavailable
from bullheads.storage.store import Store
from bullheads.tables.runtime import archive, snapshots
from bullheads.tables.runtime.fair_share import give_way
from bullheads.tables.state import log
from bullheads.tables.state.entries import Entry
from bullheads.tables.state.table import Table

_ENTRIES_A_READ, _DEALS_A_READ = 500, 10
_WORK_SECONDS = 0.004


async def reopen(store: Store, code: str, turn: asyncio.Lock) -> Table | None:
    """Tables that are reopened together share the lock, or their steps would add up."""
    table = await _from_snapshot(store, code, turn) or Table(code)
    known = table.length
    while True:
        rows = await store.read(partial(logs.since, code=code, first=table.length, limit=_ENTRIES_A_READ))
        table = await _replay(table, ((at, Entry.decode(body)) for at, body in rows), turn)
        if len(rows) < _ENTRIES_A_READ:
            break
    # As after an upgrade. A snapshot also stores the finished deals, which a download reads.
    if table.length - known > snapshots.EVERY or (not known and table.game):
        with suppress(Conflict, StorageUnavailable):
            await store.write(partial(archive.save_snapshot, table=table), table.write_order)
    return table if table.length else None


async def _from_snapshot(store: Store, code: str, turn: asyncio.Lock) -> Table | None:
    snapshot = await store.read(partial(logs.snapshot, code=code))
    if not (snapshot and snapshots.is_current(snapshot)):
        return None
    table = snapshots.before_its_deals(snapshot)
    if table.game is None:
        return table
    deals, earlier = [], snapshot["earlier_deals"]
    for first in range(1, earlier + 1, _DEALS_A_READ):
        last = min(first + _DEALS_A_READ - 1, earlier)
        deals += await store.read(
            partial(games.read_deals, code=code, game=table.games, first=first, last=last)
        )
    if len(deals) != earlier:  # the table is being deleted
        return None
    deals.append(snapshot["latest_deal"])
    entries = (entry for deal in deals for entry in snapshots.entries_of(deal, table.rules.variant))
    return snapshots.with_game_of(table, await _replay(table, ((0.0, entry) for entry in entries), turn))


async def _replay(table: Table, entries: Iterator[tuple[float, Entry]], turn: asyncio.Lock) -> Table:
    while True:
        async with turn:
            rest_at = time.monotonic() + _WORK_SECONDS
            for at, entry in entries:
                table = log.apply(table, entry, at).table
                if time.monotonic() > rest_at:
                    break
            else:
                await asyncio.sleep(0)
                return table
            await give_way(_WORK_SECONDS)
