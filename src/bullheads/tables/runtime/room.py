"""A table that is open in this server: it commits each change, then tells the viewers."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence, Set
from contextlib import suppress
from typing import TypeAlias

from sqlalchemy import Connection

from bullheads.engine.events import Event
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.storage import logs
from bullheads.storage.errors import Conflict, StorageUnavailable
from bullheads.storage.peers import is_shared
from bullheads.storage.store import Store
from bullheads.tables.errors import NoSuchTable, OverLimit
from bullheads.tables.runtime import archive, reminders
from bullheads.tables.runtime.telling import Teller
from bullheads.tables.solo.opponents import set_reply
from bullheads.tables.state import log
from bullheads.tables.state.attendance import Attendance
from bullheads.tables.state.command import Call, Command
from bullheads.tables.state.duties import BotMove, Duty, RestartClock, Think, deadline, duties
from bullheads.tables.state.entries import Entry
from bullheads.tables.state.news import News, Scope, Viewer, scenes
from bullheads.tables.state.pace import Clock
from bullheads.tables.state.table import Table
from bullheads.text import BullheadsError, Text

MAX_VIEWERS = 120
RETRY_SECONDS = 1.0

ChooseMove: TypeAlias = Callable[[str, View], Awaitable[Move]]


class Room:
    def __init__(
        self, table: Table, store: Store, clock: Clock, think: ChooseMove, picks_delay: Callable[[], float]
    ) -> None:
        self.table = table
        self.viewers: list[Viewer] = []
        self.teller = Teller(self.viewers, picks_delay)
        self.used_at = clock.now()
        self._store = store
        self._clock = clock
        self._think = think
        self._attendance = Attendance()
        self._elsewhere: Set[str] = frozenset()
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._running: dict[Duty, asyncio.Task[None]] = {}
        self._closed = False

    @property
    def idle(self) -> bool:
        return self._closed or not (self.viewers or self._running or self._lock.locked())

    @property
    def present(self) -> Set[str]:
        """The keys of the people who are connected, through any server."""
        return self._attendance.present - {guest.key for guest in self.table.guests}

    @property
    def connected_here(self) -> set[str]:
        return {viewer.key for viewer in self.viewers if viewer.key}

    async def submit(self, command: Command, key: str | None = None) -> None:
        """Carry out a request. When this returns, it is committed and every viewer has been told."""
        # A caller that hangs up must not stop the work between the commit and the telling.
        await asyncio.shield(self._submit(command, key))

    async def catch_up(self, length: int | None = None) -> None:
        """Take in what other servers have written, unless the log is known to be no longer than ours."""
        if length is None:
            # Looked up outside the lock, so that moves do not queue behind slow readers.
            length = await self._store.read(lambda connection: logs.length(connection, self.table.code))
        async with self._lock:
            if not 0 < length <= self.table.length:
                await self._catch_up()

    def enter(self, viewer: Viewer) -> None:
        # Others' screens must not keep a player from their first.
        first = self.table.person_with(viewer.key) and viewer.key not in self._attendance.present
        if len(self.viewers) >= MAX_VIEWERS and not first:
            raise OverLimit(
                Text("This table is open on %(limit)s screens, which is the limit.", limit=MAX_VIEWERS)
            )
        self.viewers.append(viewer)
        if not self._take_attendance():
            viewer.show(self._news(self.table, "table"))

    def leave(self, viewer: Viewer) -> None:
        self.viewers.remove(viewer)
        self.used_at = self._clock.now()
        self._take_attendance()

    def wake(self) -> None:
        """Start the waits of a table that goes on with nobody connected."""
        self._take_attendance()

    def seen_elsewhere(self, keys: Set[str]) -> None:
        """Take in who is connected to this table through other servers."""
        if keys != self._elsewhere:
            self._elsewhere = keys
            self._take_attendance()

    async def do_duties(self, patience: float) -> None:
        """Do all that is due, even with nobody here. Past `patience` seconds, it goes on unwatched."""
        self._schedule()
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while self._running and not self._closed:
                    await asyncio.wait(self._running.values())

    def close(self) -> None:
        self._closed = True
        if self._timer:
            self._timer.cancel()
        for task in self._running.values():
            task.cancel()
        for viewer in self.viewers:
            viewer.drop()

    async def _submit(self, command: Command, key: str | None) -> None:
        async with self._lock:
            while not await self._attempt(command, key):
                pass

    async def _attempt(self, command: Command, key: str | None) -> bool:
        """False if the request was judged by a table that another server had already changed."""
        at = self.used_at = self._clock.now()
        try:
            entries = command.decide(Call(self.table, key, self._attendance.present))
            steps = log.advance(self.table, entries, at) if entries else []
        except BullheadsError:
            if await self._was_behind():
                return False
            raise
        if not steps and await self._was_behind():
            return False
        try:
            if steps:
                await self._save(steps, at)
        except Conflict:
            if await self._catch_up():
                return False
            raise
        except StorageUnavailable:
            self._attendance.write_failed = True
            self._schedule()
            raise
        if isinstance(command, RestartClock):
            self._attendance.write_failed = False  # before the news, which carries the clock
        self._publish(steps)
        return True

    async def _save(self, steps: Sequence[log.Applied], at: float) -> None:
        absent = reminders.newly_awaited(self.table, steps, self._attendance.present)

        def save(connection: Connection) -> None:
            archive.save(connection, steps, at)
            if absent:
                reminders.queue(connection, steps[-1].table, absent)

        plain = None if absent else archive.plain_moves(steps, at)
        await self._store.write(plain or save, self.table.write_order)

    async def _was_behind(self) -> bool:
        """A write finds that out by its conflict. A request that writes nothing has to look."""
        return is_shared(self._store.engine) and await self._catch_up()

    async def _catch_up(self) -> bool:
        table = self.table
        steps = []
        # From the last known entry on, so that a table that was deleted is noticed.
        rows = await self._store.read(lambda c: logs.since(c, self.table.code, self.table.length - 1))
        if not rows:
            self.close()
            raise NoSuchTable(Text("This table has been deleted."))
        for at, body in rows[1:]:
            steps.append(log.apply(table, Entry.decode(body), at))
            table = steps[-1].table
        self._publish(steps)
        return bool(steps)

    def _publish(self, steps: Sequence[log.Applied]) -> None:
        if not steps:
            return
        self.table = steps[-1].table
        for step, scope in scenes(steps):
            if scope == "table":
                self._note_attendance()
            self.teller.tell(self._news(step.table, scope, step.events))
        self._schedule()

    def _note_attendance(self) -> bool:
        connected = self.connected_here.union(self._elsewhere)
        return self._attendance.note(self.table, connected, self._clock.now())

    def _take_attendance(self) -> bool:
        if changed := self._note_attendance():
            self.teller.tell(self._news(self.table, "table"))
        self._schedule()
        return changed

    def _news(self, table: Table, scope: Scope, events: Sequence[Event] = ()) -> News:
        ends = deadline(table, self._attendance)
        until = self._clock.until
        clock = None if ends is None else (until(ends - table.settings.clock), until(ends))
        return News(table, scope, events, self._attendance.present, clock)

    def _schedule(self) -> None:
        """Start the duties that are due, and set the timer for the next."""
        if self._timer:
            self._timer.cancel()
        if self._closed:
            return
        now, later = self._clock.now(), []
        for due, duty in duties(self.table, self._attendance):
            if due > now:
                later.append(due)
            elif duty not in self._running:
                self._running[duty] = asyncio.create_task(self._perform(duty))
        if later:
            self._timer = asyncio.get_running_loop().call_later(self._clock.until(min(later)), self._schedule)

    async def _perform(self, duty: Duty) -> None:
        try:
            if not isinstance(duty, Think):
                await self.submit(duty)
            elif self.table.game and duty.owed.still(self.table):
                view, solo = self.table.game.view(duty.owed.seat), self.table.solo
                move = await (set_reply(solo, duty.level, view) if solo else self._think(duty.level, view))
                await self.submit(BotMove(duty.owed, move))
        except Exception as error:
            if not isinstance(error, StorageUnavailable | NoSuchTable):
                logging.getLogger(__name__).exception("A table could not do its duty: %s", duty)
            await asyncio.sleep(RETRY_SECONDS)
        finally:
            del self._running[duty]
        self._schedule()
