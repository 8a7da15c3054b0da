"""All the tables that are open in this server."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from sqlalchemy import Connection

from bullheads.storage import expiry
from bullheads.storage.errors import Conflict, StorageUnavailable
from bullheads.storage.peers import Present
from bullheads.storage.store import Store
from bullheads.tables.errors import NoSuchTable, OverLimit
from bullheads.tables.runtime import archive
from bullheads.tables.runtime.reopening import reopen
from bullheads.tables.runtime.room import ChooseMove, Room
from bullheads.tables.state import log
from bullheads.tables.state.command import Call, Command
from bullheads.tables.state.pace import Clock
from bullheads.tables.state.table import Table
from bullheads.tables.tokens import new_code, read_code
from bullheads.text import Text

MAX_OPEN_TABLES = 2_000
IDLE_SECONDS = 120.0

Also: TypeAlias = Callable[[Connection, Table], None]


class Hall:
    def __init__(
        self, store: Store, clock: Clock, think: ChooseMove, max_open: int = MAX_OPEN_TABLES
    ) -> None:
        self.store = store
        self.clock = clock
        self.rooms: dict[str, Room] = {}
        self.elsewhere: Present = {}  # who is connected through other servers
        self.picks_delay: Callable[[], float] = lambda: 0  # see `Teller`
        self._loading: dict[str, asyncio.Task[Table | None]] = {}
        self._replaying = asyncio.Lock()
        self._unpurged = True  # the last server may have been stopped halfway
        self._think = think
        self._max_open = max_open

    async def open(self, key: str, commands: Sequence[Command], also: Also | None = None) -> Table:
        """A new table, after its host's first requests. `also` writes in the same transaction."""
        self._make_space()
        while True:
            try:
                return await self._create(Table(new_code()), key, commands, also)
            except Conflict:
                continue  # that code is in use

    async def find(self, typed_code: str) -> Room:
        """The table with a code, up to date. One that has left memory is read back from its log."""
        code = read_code(typed_code)
        if code and (room := self.rooms.get(code)):
            room.used_at = self.clock.now()
            with suppress(StorageUnavailable):  # the table can still be shown
                await room.catch_up()
            # A full server may have let it go in the meantime, and a closed room tells nobody anything.
            return room if self.rooms.get(code) is room else await self.find(code)
        table = await self._load(code) if code else None
        if not (code and table):
            raise NoSuchTable(Text("There is no table with that code. Check its six letters and try again."))
        if code not in self.rooms:
            self._make_space()
            self.rooms[code] = Room(table, self.store, self.clock, self._think, self.picks_delay)
            self.rooms[code].seen_elsewhere(frozenset(self.elsewhere.get(code, ())))
            if table.round:
                self.rooms[code].wake()
        # Again, for whatever another server wrote while there was no room here to hear of it.
        return await self.find(code)

    async def sweep(self) -> None:
        """For as long as the server runs, let idle tables leave memory, and delete those that expire."""
        while True:
            await asyncio.sleep(self.clock.until(self.clock.now() + IDLE_SECONDS / 4))
            self._forget(unused_for=IDLE_SECONDS)
            await self.tidy()

    async def tidy(self) -> None:
        now = self.clock.now()
        with suppress(StorageUnavailable):
            if await self.store.read(partial(expiry.any_expired, now=now)):
                while await self.store.write(partial(expiry.mark_expired, now=now, spared=list(self.rooms))):
                    self._unpurged = True
            if self._unpurged:
                await self.purge()

    async def purge(self) -> None:
        """Take the deleted tables out of every file. What cannot be done now, `tidy` tries again."""
        self._unpurged = True
        while await self.store.write(expiry.purge_some):
            pass
        self._unpurged = not await self.store.forget_deleted(may_take_long=not self.rooms)

    def disconnect(self, device: str) -> None:
        """Its pages then come back as whoever it is now."""
        for viewer in (viewer for room in self.rooms.values() for viewer in room.viewers):
            if viewer.device == device:
                viewer.drop()

    def let_go(self, room: Room) -> None:
        """Take a table out of memory now, unless it is in use."""
        if room.idle and self.rooms.get(room.table.code) is room:
            self.rooms.pop(room.table.code).close()

    def close(self) -> None:
        while self.rooms:
            self.rooms.popitem()[1].close()

    async def _load(self, code: str) -> Table | None:
        """After a restart all of a table's pages ask at once. One replay serves them all."""
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(reopen(self.store, code, self._replaying))
            self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
        return await asyncio.shield(self._loading[code])

    async def _create(self, table: Table, key: str, commands: Sequence[Command], also: Also | None) -> Table:
        at, steps = self.clock.now(), []
        for command in commands:
            steps += log.advance(table, command.decide(Call(table, key)), at)
            table = steps[-1].table

        def save(connection: Connection) -> None:
            archive.save(connection, steps, at)
            if also:
                also(connection, table)

        await self.store.write(save, table.write_order)
        return table

    def _make_space(self) -> None:
        if len(self.rooms) >= self._max_open:
            self._forget(unused_for=0)
        if len(self.rooms) >= self._max_open:
            raise OverLimit(
                Text(
                    "This server has %(limit)s tables open, which is its limit. Try again later.",
                    limit=self._max_open,
                )
            )

    def _forget(self, unused_for: float) -> None:
        before = self.clock.now() - unused_for
        for code in [code for code, room in self.rooms.items() if room.idle and room.used_at <= before]:
            self.rooms.pop(code).close()
