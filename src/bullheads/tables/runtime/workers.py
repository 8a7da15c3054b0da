"""Processes for work that grows with a game or a club. In a thread, Python would still slow every table."""

import asyncio
import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection as Pipe
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import SQLAlchemyError

from bullheads.lifeline import follow, wait_for_parent
from bullheads.storage.database import engine_for
from bullheads.storage.errors import unreadable
from bullheads.tables.errors import WorkFailed
from bullheads.tables.runtime.fair_share import Asker, FairShare
from bullheads.text import BullheadsError, Text

PLACES = 2  # a network takes one at most, so the other is for someone else
NICENESS = 19  # they get the time that the tables leave
IDLE_SECONDS = 900.0  # after which a process gives its memory back

T = TypeVar("T")
Job: TypeAlias = Callable[[Connection], T]  # is pickled, as is its result, and only reads
Progress: TypeAlias = Callable[[int, int], None]

_to_server: Pipe  # in a worker


def report(done: int, total: int) -> None:
    """For a job to tell whoever asked for it how far it has come."""
    _to_server.send(("progress", (done, total)))


class Workers:
    """Each process starts when it is first needed."""

    def __init__(self, database: URL, per_person: int, per_network: int) -> None:
        self.share = FairShare(PLACES, per_person, per_network)
        self._all = [_Worker(database) for _ in range(PLACES)]
        self._free = list(self._all)
        self._threads = ThreadPoolExecutor(PLACES, "worker")

    async def run(self, asker: Asker, job: Job[T], progress: Progress | None = None) -> T:
        loop = asyncio.get_running_loop()
        async with self.share.turn(asker):
            worker = self._free.pop()  # the last one used, which is running and may remember the game
            if worker.timer:
                worker.timer.cancel()
            try:
                return await loop.run_in_executor(self._threads, worker.run, job, progress)
            except asyncio.CancelledError:
                worker.stop()  # or the next job would get this one's answer
                raise
            finally:
                worker.timer = loop.call_later(IDLE_SECONDS, worker.stop)
                self._free.append(worker)

    def close(self) -> None:
        for worker in self._all:
            worker.stop()
        self._threads.shutdown()


class _Worker:
    def __init__(self, database: URL) -> None:
        self.timer: asyncio.TimerHandle | None = None
        self._database = database
        self._process: multiprocessing.process.BaseProcess | None = None

    def run(self, job: Job[T], progress: Progress | None) -> T:
        pipe = self._pipe if self._process and self._process.is_alive() else self._start()
        try:
            pipe.send(job)
            while (message := pipe.recv())[0] == "progress":
                if progress:
                    progress(*message[1])
        except (OSError, EOFError):
            self.stop()
            raise WorkFailed(Text("The server could not finish that. Try again in a moment.")) from None
        result: T
        kind, result = message
        if kind == "error":
            raise message[1]
        return result

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()

    def _start(self) -> Pipe:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end, self._database), daemon=True)
        process.start()
        if sys.platform != "win32" and process.pid:  # from here, so that its imports give way too
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, process.pid, NICENESS)
        far_end.close()
        self._process = process
        return self._pipe


def _serve(pipe: Pipe, database: URL) -> None:
    global _to_server
    _to_server = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server stops it
    follow(wait_for_parent, lambda: os._exit(0))
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # Without a transaction, which a long job would hold open.
    engine = engine_for(database).execution_options(isolation_level="AUTOCOMMIT")
    with suppress(EOFError, ConnectionError):
        while True:
            job: Job[Any] = pipe.recv()
            try:
                with engine.connect() as connection:
                    answer = "result", job(connection)
            except BullheadsError as error:
                answer = "error", error
            except SQLAlchemyError:
                answer = "error", unreadable()
            except Exception:
                answer = "error", RuntimeError(f"A job failed in a worker:\n{traceback.format_exc()}")
            pipe.send(answer)
