"""Processes that run a match's jobs, each of which ends together with every bot that it has started.

`multiprocessing` will not do: on Windows its pools take at most 61 workers, a Dask worker may not use it, and
its executor can hang when a worker is killed halfway through an answer.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import IO, TypeVar

from bullheads.arena.errors import MatchStopped
from bullheads.arena.pipes import take_over_pipes
from bullheads.text import Text

T = TypeVar("T")


class Workers:
    """Jobs and their results are pickled. A thread here waits for each process."""

    def __init__(self, count: int) -> None:
        self._threads = ThreadPoolExecutor(count)
        self._all = [_Worker() for _ in range(count)]
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        for worker in self._all:
            self._idle.put(worker)

    def submit(self, job: Callable[[], T]) -> Future[T]:
        return self._threads.submit(self._run_on_any, job)

    def submit_to_each(self, job: Callable[[], T]) -> list[Future[T]]:
        """Only while no other job is under way."""
        return [self._threads.submit(worker.run, job) for worker in self._all]

    def kill(self) -> None:
        """After Ctrl-C or a fault, nobody wants to wait for a slow job."""
        for worker in self._all:
            _kill_group(worker.process.pid)
            worker.process.kill()  # should Windows have no `taskkill`
        self._threads.shutdown(cancel_futures=True)
        for worker in self._all:
            worker.process.communicate()  # which closes the pipes

    def _run_on_any(self, job: Callable[[], T]) -> T:
        worker = self._idle.get()
        try:
            return worker.run(job)
        finally:
            self._idle.put(worker)


class _Worker:
    def __init__(self) -> None:
        # Its own process group can be killed as one, and does not hear the terminal's Ctrl-C.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # the same, on Windows
        )

    def run(self, job: Callable[[], T]) -> T:
        assert self.process.stdin and self.process.stdout
        try:
            _send(job, self.process.stdin)
            outcome: T | MatchStopped = pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            outcome = MatchStopped(Text("A worker process was killed, so the match cannot go on."))
        if isinstance(outcome, MatchStopped):
            raise outcome
        return outcome


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _kill_group(pid: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True, check=False)
    else:
        # macOS says "not permitted" of a group that has ended but is not yet reaped.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)


def _work() -> None:
    reading, writing = take_over_pipes()
    jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()

    def listen() -> None:
        """The input ends with the parent, even after `kill -9` and in the middle of a job."""
        try:
            with suppress(EOFError):
                while True:
                    jobs.put(pickle.load(reading))
        finally:
            _kill_group(os.getpid())

    Thread(target=listen, daemon=True).start()
    while True:
        try:
            outcome = jobs.get()()
        except MatchStopped as fault:
            outcome = fault
        with suppress(OSError):  # the parent has gone, which `listen` will find too
            _send(outcome, writing)


if __name__ == "__main__":
    _work()
