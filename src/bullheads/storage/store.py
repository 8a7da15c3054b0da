"""Running queries off the event loop."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import groupby
from typing import Any, TypeVar, cast

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from bullheads.storage import expiry, sqlite_file
from bullheads.storage.errors import Conflict, StorageUnavailable, unreadable
from bullheads.storage.logs import Append, append_all
from bullheads.storage.peers import is_shared
from bullheads.text import Text

T = TypeVar("T")
log = logging.getLogger(__name__)

_COMPLAIN_SECONDS = 60
_GATHER_SECONDS = 0.015


@dataclass(slots=True, eq=False)
class _Write:
    work: Callable[[Connection], Any]
    order: str
    done: "asyncio.Future[Any]"
    result: Any = None
    error: Exception | None = None
    alone: bool = False  # an append that shared a statement which failed


def _statements(batch: list[_Write]) -> Iterator[list[_Write]]:
    """Appends that follow each other go together, and any other write by itself."""
    for together, writes in groupby(batch, lambda write: isinstance(write.work, Append) and not write.alone):
        run = list(writes)
        yield from [run] if together else ([write] for write in run)


class Store:
    """Writes that arrive while one is being committed share the next commit, and so one wait for the disk."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._readers = ThreadPoolExecutor(2, "read")
        self._writer = ThreadPoolExecutor(1, "write")
        self._waiting: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self._quiet_until = 0.0

    async def read(self, work: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self.engine.connect() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, run)
        except SQLAlchemyError as error:
            self._complain(error)
            raise unreadable() from error

    async def write(self, work: Callable[[Connection], T], order: str = "") -> T:
        """Return once the work is committed. It may be rolled back and run again, so it only queries.

        Writes that share a commit run sorted by `order`, so that two servers cannot deadlock.
        """
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(work, order, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return await done

    async def forget_deleted(self, may_take_long: bool) -> bool:
        """Take what was deleted out of SQLite's files. False if that has to be tried again."""

        def run() -> bool:
            with self.engine.connect() as connection:
                if expiry.next_to_purge(connection):
                    return False
                return is_shared(connection) or sqlite_file.forget_deleted(connection, may_take_long)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._writer, run)
        except SQLAlchemyError as error:
            self._complain(error)
            return False

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._readers.shutdown()
        self._writer.shutdown()
        self.engine.dispose()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = sorted(self._waiting, key=lambda write: write.order), []
            await asyncio.get_running_loop().run_in_executor(self._writer, self._commit, batch)
            for write in batch:
                if write.done.cancelled():
                    continue
                if write.error:
                    write.done.set_exception(write.error)
                else:
                    write.done.set_result(write.result)
            if self._waiting:  # the server is busy, and a commit costs as much as several writes
                await asyncio.sleep(_GATHER_SECONDS)
        self._flushing = None

    def _commit(self, batch: list[_Write]) -> None:
        parts = [batch]
        while parts:
            if part := parts.pop():
                parts += reversed(self._attempt(part))

    def _attempt(self, batch: list[_Write]) -> list[list[_Write]]:
        """Commit the writes together. If one is at fault, return those before it and those after it."""
        running, committing = list[_Write](), False
        try:
            with self.engine.begin() as connection:
                for running in _statements(batch):
                    if len(running) > 1:
                        append_all(connection, [cast(Append, write.work) for write in running])
                    else:
                        running[0].result = running[0].work(connection)
                running, committing = [], True
        except Exception as error:
            failure = error
            if isinstance(error, IntegrityError):
                failure = Conflict(str(error.orig))
            elif isinstance(error, SQLAlchemyError):
                self._complain(error)
                running, failure = [], StorageUnavailable(_unsaved(error, committing))
            if len(running) > 1:
                for write in running:
                    write.alone = True
                return [batch]  # to find which it was
            if running:
                running[0].error, index = failure, batch.index(running[0])
                return [batch[:index], batch[index + 1 :]]
            for write in batch:
                write.error = failure
        return []

    def _complain(self, error: SQLAlchemyError) -> None:
        # Every table retries every second, and the log may be on the very disk that is full.
        if (now := time.monotonic()) >= self._quiet_until:
            self._quiet_until = now + _COMPLAIN_SECONDS
            log.warning("The database failed: %s", getattr(error, "orig", error))


def _unsaved(error: SQLAlchemyError, committing: bool) -> Text:
    cause = getattr(error, "orig", None)
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None)
    if code in ("SQLITE_FULL", "53100"):
        return Text("The server's disk is full, so that was not saved. Try again when it has room.")
    if code == "SQLITE_IOERR_WRITE":  # which is how a quota or a limit on file sizes shows
        return Text(
            "The server cannot write to its disk, which may be full, so that was not saved. Try again later."
        )
    if committing and isinstance(error, DBAPIError) and error.connection_invalidated:
        return Text("The server lost its database, so that may not have been saved. Try again in a moment.")
    return Text("The server cannot use its database, so that was not saved. Try again in a moment.")
