"""A process in which the searching bots and the coach think, so that they hold up nothing else."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock, Thread
from typing import TypeVar

from bullheads.compiled.cache import note_use
from bullheads.games.levels import warm_up
from bullheads.processes import Worker, report

HUNG_SECONDS = 20.0
RESTART_SECONDS = 10.0  # between two starts, in case it keeps failing
NICENESS = 5  # people's moves come first
_NOTE_USE_SECONDS = 3600.0

T = TypeVar("T")

_log = logging.getLogger(__name__)


class BotProcess:
    """It is started when first needed, and replaced when it fails.

    A compiled one first loads its code, or compiles it. An uncompiled one runs the same code as plain
    Python, so it is ready at once.
    """

    def __init__(self, *, compiled: bool) -> None:
        self.compiling = False  # its code was not on the disk, so it will be a while
        self._compiled, self._next_start, self._closed = compiled, 0.0, False
        self._worker: Worker | None = None
        self._loading: Future[None] | None = None
        self._loader, self._starting = ThreadPoolExecutor(1), Lock()

    @property
    def running(self) -> bool:
        return self._worker is not None

    def ready(self) -> bool:
        """Start it if need be, and say whether it can take a job."""
        try:
            with self._starting:
                if not (self._worker or self._closed) and time.monotonic() >= self._next_start:
                    self._start()
            if loading := self._loading:
                if not loading.done():
                    return False
                loading.result()
        except Exception as error:
            self._failed(error)
        return self.running

    def run(self, job: Callable[[], T], *, patient: bool = False) -> T | None:
        """None if it fails. A patient caller never takes the process for hung."""
        try:
            if worker := self._worker:
                return worker.run(job, limit=None if patient else HUNG_SECONDS)
        except OSError as error:
            self._failed(error)
        except Exception:
            _log.exception("The bots' process could not do a job.")
        return None

    def dismiss(self) -> None:
        """It is not needed for now, though it has not failed."""
        self._stop()
        self._next_start = 0.0

    def close(self) -> None:
        """From any thread, also in the middle of a job."""
        with self._starting:
            self._closed = True
        self._stop()
        self._loader.shutdown()

    def _start(self) -> None:
        self._next_start = time.monotonic() + RESTART_SECONDS
        environment = {"OPENBLAS_NUM_THREADS": "1", "NUMBA_DISABLE_JIT": str(int(not self._compiled))}
        self._worker = Worker(niceness=NICENESS if self._compiled else 0, environment=environment)
        if self._compiled:
            self._loading = self._loader.submit(self._worker.run, _load, self._note_compiling)

    def _note_compiling(self) -> None:
        self.compiling = True

    def _failed(self, error: Exception) -> None:
        if not self._closed:
            _log.warning("The bots' process failed, and will be replaced: %s", error)
        self._stop()

    def _stop(self) -> None:
        worker, self._worker, self._loading, self.compiling = self._worker, None, None, False
        if worker:
            worker.kill()


def _load() -> None:
    from bullheads.compiled.compiling import on_compiling  # late, as it loads Numba

    with on_compiling(report):
        warm_up()
    Thread(target=_keep_compiled_code, daemon=True).start()


def _keep_compiled_code() -> None:
    while True:
        note_use()
        time.sleep(_NOTE_USE_SECONDS)
