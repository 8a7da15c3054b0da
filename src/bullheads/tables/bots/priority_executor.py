"""One thread that runs jobs in the order in which they fall due."""

import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from itertools import count
from queue import PriorityQueue
from threading import Lock, Thread
from typing import Any, TypeVar

T = TypeVar("T")


class PriorityExecutor:
    """An urgent job overtakes a patient one, but never for longer than that one's patience."""

    def __init__(self) -> None:
        self._queue: PriorityQueue[tuple[float, int, Future[Any], Callable[[], Any] | None]] = PriorityQueue()
        self._numbers, self._lock, self._closed = count(), Lock(), False
        self._thread = Thread(target=self._work, name="thinking", daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[], T], patience: float = 0) -> Future[T]:
        future: Future[T] = Future()
        with self._lock:
            if self._closed:
                raise CancelledError
            self._queue.put((time.monotonic() + patience, next(self._numbers), future, job))
        return future

    def close(self) -> None:
        """Finish the job in hand, and cancel the rest."""
        with self._lock:
            self._closed = True
            self._queue.put((0, next(self._numbers), Future(), None))
        self._thread.join()
        while not self._queue.empty():
            self._queue.get()[2].cancel()

    def _work(self) -> None:
        while True:
            *_, future, job = self._queue.get()
            if job is None:
                return
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)
