"""Processes for work that grows with a game or a club. In a thread, Python would still slow every table."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import TypeAlias, TypeVar

from sqlalchemy import URL, Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from bullheads.processes import Worker
from bullheads.storage.database import engine_for
from bullheads.storage.errors import unreadable
from bullheads.tables.errors import WorkFailed
from bullheads.tables.runtime.fair_share import Asker, FairShare
from bullheads.text import Text

PLACES = 2  # a network takes one at most, so the other is for someone else
NICENESS = 19  # they get the time that the tables leave
IDLE_SECONDS = 900.0  # after which a process gives its memory back

T = TypeVar("T")
Job: TypeAlias = Callable[[Connection], T]  # is pickled, as is its result, and only reads


class Workers:
    """Each process starts when it is first needed."""

    def __init__(self, database: URL, per_person: int, per_network: int) -> None:
        self.share = FairShare(PLACES, per_person, per_network)
        self._database = database
        self._busy: set[Worker] = set()
        self._idle: dict[Worker, asyncio.TimerHandle] = {}
        # Twice as many, so that a kill never queues behind the job that it is to end.
        self._threads = ThreadPoolExecutor(2 * PLACES, "worker")

    async def run(self, asker: Asker, job: Job[T], progress: Callable[[int, int], None] | None = None) -> T:
        async with self.share.turn(asker):
            try:
                return await self._run(partial(_with_connection, self._database, job), progress)
            except OSError:
                raise WorkFailed(Text("The server could not finish that. Try again in a moment.")) from None

    def close(self) -> None:
        for worker in (*self._busy, *self._idle):
            self._retire(worker)
        self._threads.shutdown()

    async def _run(self, job: Callable[[], T], progress: Callable[[int, int], None] | None) -> T:
        loop, worker = asyncio.get_running_loop(), self._free_worker()
        self._busy.add(worker)
        try:
            return await loop.run_in_executor(self._threads, worker.run, job, progress)
        except asyncio.CancelledError:
            self._retire(worker)  # or the next job would get this one's answer
            raise
        finally:
            if worker in self._busy:
                self._busy.remove(worker)
                self._idle[worker] = loop.call_later(IDLE_SECONDS, self._retire, worker)

    def _free_worker(self) -> Worker:
        while self._idle:
            worker, timer = self._idle.popitem()  # the last one used, which may remember the game
            timer.cancel()
            if worker.alive:
                return worker
            worker.kill()
        return Worker(niceness=NICENESS, environment={"OPENBLAS_NUM_THREADS": "1"})

    def _retire(self, worker: Worker) -> None:
        if worker in self._busy or worker in self._idle:
            self._busy.discard(worker)
            self._idle.pop(worker, None)
            self._threads.submit(worker.kill)


def _with_connection(database: URL, job: Job[T]) -> T:
    try:
        with _engine(database).connect() as connection:
            return job(connection)
    except SQLAlchemyError:
        raise unreadable() from None


@cache
def _engine(database: URL) -> Engine:
    """Without a transaction, which a long job would hold open."""
    return engine_for(database).execution_options(isolation_level="AUTOCOMMIT")
