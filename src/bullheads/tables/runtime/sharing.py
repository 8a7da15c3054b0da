"""Keeping this server's open tables in step with the other servers that share its database."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bullheads.storage.errors import StorageUnavailable
from bullheads.storage.peers import DEVICE, Peers, Present, is_shared
from bullheads.tables.errors import NoSuchTable
from bullheads.tables.runtime.hall import Hall
from bullheads.tables.runtime.room import RETRY_SECONDS, Room


@asynccontextmanager
async def sharing(hall: Hall) -> AsyncIterator[None]:
    if not is_shared(hall.store.engine):
        yield
        return
    follower = _Follower(hall)
    peers = Peers(hall.store.engine, follower.changed, follower.missed, follower.exchange)
    try:
        yield
    finally:
        await peers.stop()
        for task in follower.tasks:
            task.cancel()


class _Follower:
    def __init__(self, hall: Hall) -> None:
        self.tasks: set[asyncio.Task[None]] = set()
        self._hall = hall
        self._rooms = hall.rooms

    def changed(self, code: str, length: int | None) -> None:
        if code.startswith(DEVICE):
            self._hall.disconnect(code.removeprefix(DEVICE))
        elif room := self._rooms.get(code):
            task = asyncio.create_task(self._catch_up(room, length))
            self.tasks.add(task)
            task.add_done_callback(self.tasks.discard)

    def missed(self) -> None:
        for code in self._rooms:
            self.changed(code, None)

    def exchange(self, elsewhere: Present) -> Present:
        self._hall.elsewhere = elsewhere
        for code, room in self._rooms.items():
            room.seen_elsewhere(frozenset(elsewhere.get(code, ())))
        return {code: sorted(keys) for code, room in self._rooms.items() if (keys := room.connected_here)}

    async def _catch_up(self, room: Room, length: int | None) -> None:
        with suppress(NoSuchTable):
            while self._rooms.get(room.table.code) is room:
                with suppress(StorageUnavailable):
                    return await room.catch_up(length)
                await asyncio.sleep(RETRY_SECONDS)
        return None
