"""Running queries off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from bullheads.storage.errors import Conflict, StorageUnavailable
from bullheads.text import Text

T = TypeVar("T")
log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Write:
    work: Callable[[Connection], Any]
    order: str
    done: "asyncio.Future[Any]"
    result: Any = None
    error: Exception | None = None


class Store:
    """Writes that arrive while one is being committed share the next commit, and so one wait for the disk."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._readers = ThreadPoolExecutor(2, "read")
        self._writer = ThreadPoolExecutor(1, "write")
        self._waiting: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None

    async def read(self, work: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self.engine.connect() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, run)
        except SQLAlchemyError as error:
            raise _translated(error) from error

    async def write(self, work: Callable[[Connection], T], order: str = "") -> T:
        """Return once the work is committed. It may be rolled back and run again, so it only queries.

        Writes that share a commit run sorted by `order`, so that two servers cannot deadlock.
        """
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(work, order, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return await done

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
        self._flushing = None

    def _commit(self, batch: list[_Write]) -> None:
        running = None
        try:
            with self.engine.begin() as connection:
                for running in batch:
                    running.result = running.work(connection)
                running = None
        except Exception as error:
            failure = _translated(error)
            if running is None or isinstance(failure, StorageUnavailable):
                for write in batch:
                    write.error = failure
                return
            # One write was at fault, and the others must not suffer for it.
            running.error = failure
            if rest := [write for write in batch if write is not running]:
                self._commit(rest)


def _translated(error: Exception) -> Exception:
    if isinstance(error, IntegrityError):
        return Conflict(str(error.orig))
    if not isinstance(error, SQLAlchemyError):
        return error
    cause = error.orig if isinstance(error, DBAPIError) else error
    log.warning("The database failed: %s", cause)
    if (
        getattr(cause, "sqlite_errorname", None) == "SQLITE_FULL"
        or getattr(cause, "sqlstate", None) == "53100"
    ):
        return StorageUnavailable(
            Text("The server's disk is full, so that was not saved. Try again when it has room.")
        )
    return StorageUnavailable(
        Text("The server cannot use its database, so that was not saved. Try again in a moment.")
    )
