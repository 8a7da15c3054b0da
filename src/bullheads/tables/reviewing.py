"""Reviewing a server's finished games in the background. Each review is stored, and so made once."""

import asyncio
import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from bullheads.coach.review import ask_here, review
from bullheads.rules.record import from_record
from bullheads.storage import logs, reviews
from bullheads.storage.errors import Conflict
from bullheads.storage.store import Store
from bullheads.tables.errors import NoSuchTable, OverLimit, Refused
from bullheads.tables.thinking import Thinkers
from bullheads.text import BullheadsError, Text

MAX_WAITING_REVIEWS, MAX_DEALS = 50, 100
FAILURE_SECONDS = 30.0  # for which a failed review is reported, and not begun again

Key: TypeAlias = tuple[str, int]  # a table's code and the number of one of its games


@dataclass(slots=True)
class Underway:
    done: int = 0
    turns: int = 0
    failed: bool = False
    task: asyncio.Task[None] | None = None

    def advance(self, done: int, turns: int) -> None:
        self.done, self.turns = done, turns


class Reviewer:
    def __init__(self, store: Store, thinkers: Thinkers) -> None:
        self._store, self._thinkers = store, thinkers
        self._underway: dict[Key, Underway] = {}
        self._backlog: asyncio.Task[None] | None = None
        # A club's backlog takes one at most, so the other is for someone who is waiting.
        self._threads = ThreadPoolExecutor(2, "reviewing")
        self.too_long: set[Key] = set()

    async def review(self, code: str, number: int) -> dict[str, Any] | Underway:
        """A finished game's review, or how far it has come. The first call starts it."""
        key = (code, number)
        if key not in self._underway:
            if stored := await self._store.read(lambda connection: reviews.load(connection, *key)):
                return stored
            self._start(key, await self._store.read(lambda connection: logs.game_record(connection, *key)))
        if self._underway[key].failed:
            raise Refused(Text("The review failed. Try again in a minute."))
        return self._underway[key]

    def catch_up(self, games: Sequence[Key]) -> None:
        """Review these one after another, unless some backlog is being worked through already."""
        if games and (self._backlog is None or self._backlog.done()):
            self._backlog = asyncio.create_task(self._work_through(games))

    def close(self) -> None:
        for task in filter(None, (self._backlog, *(underway.task for underway in self._underway.values()))):
            task.cancel()
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _work_through(self, games: Sequence[Key]) -> None:
        for key in games:
            with suppress(BullheadsError):  # the standings do without it
                if isinstance(underway := await self.review(*key), Underway) and underway.task:
                    await underway.task

    def _start(self, key: Key, record: dict[str, Any] | None) -> None:
        if record is None:
            raise NoSuchTable(Text("This table has no record of that game."))
        if len(record["deals"]) > MAX_DEALS:
            self.too_long.add(key)
            text = Text("A server reviews at most %(limit)s deals. Use “bullheads review”.", limit=MAX_DEALS)
            raise Refused(text)
        if key in self._underway:  # begun while the record was being read
            return
        if len(self._underway) >= MAX_WAITING_REVIEWS:
            raise OverLimit(Text("The coach is busy. Try again in a moment."))
        self._underway[key] = Underway()
        self._underway[key].task = asyncio.create_task(self._make(key, record))

    async def _make(self, key: Key, record: dict[str, Any]) -> None:
        underway, loop = self._underway[key], asyncio.get_running_loop()

        def work() -> dict[str, Any]:
            return review(from_record(record), underway.advance, self._ask).as_data()

        try:
            made = await loop.run_in_executor(self._threads, work)
            with suppress(Conflict):  # another server has stored it, or its club is gone
                await self._store.write(lambda connection: reviews.save(connection, *key, made), key[0])
        except Exception as error:
            underway.failed = True
            loop.call_later(FAILURE_SECONDS, self._underway.pop, key)
            if not isinstance(error, BullheadsError):
                logging.getLogger(__name__).exception("A review failed.")
        else:
            del self._underway[key]

    def _ask(self, name: str, *arguments: object) -> Any:
        return self._thinkers.when_free(partial(ask_here, name, *arguments))
