"""A process in which the searching bots think, so that they hold up nothing else."""

import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from random import Random
from typing import TypeVar

from bullheads.bots import LEVELS, warm_up
from bullheads.bots.budget import Budget
from bullheads.compiled.cache import note_use
from bullheads.engine.moves import Move
from bullheads.games.rows.rules.view import View
from bullheads.lifeline import follow, wait_for_parent

HUNG_SECONDS = 20.0
_IDLE_SECONDS = 3600.0
T = TypeVar("T")


class BotProcess:
    """Raises OSError or EOFError once the process has died or hung.

    A compiled one first loads its code, or compiles it. An uncompiled one runs the same code as plain
    Python, which is quick enough only for `expert` with an empty budget.
    """

    def __init__(self, *, compiled: bool) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, compiled), daemon=True)
        self._process.start()
        far_end.close()
        self._ready = not compiled
        # As of the last `ready()`: its code was not on the disk, so it will be a while.
        self.compiling = False

    def ready(self) -> bool:
        while not self._ready and self._pipe.poll():
            self._ready = self._pipe.recv()
            self.compiling = not self._ready
        return self._ready

    def run(self, job: Callable[[], T], *, patient: bool = False) -> T:
        """The job and its result are pickled. A patient caller never takes the process for hung."""
        self._pipe.send(job)
        if not self._pipe.poll(None if patient else HUNG_SECONDS):
            raise TimeoutError
        result: T
        result, fault = self._pipe.recv()
        if fault:
            raise RuntimeError(f"A job failed in the bots' process:\n{fault}")
        return result

    def stop(self) -> None:
        self._process.kill()
        self._process.join()


def choose(level: str, budget: Budget, view: View, seed: int | None) -> Move:
    return LEVELS[level].make(Random(seed), budget).choose(view)


def _serve(pipe: Connection, compiled: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops it
    follow(wait_for_parent, lambda: os._exit(0))  # also in the middle of compiling
    os.environ |= {"NUMBA_DISABLE_JIT": str(int(not compiled)), "OPENBLAS_NUM_THREADS": "1"}
    if compiled and sys.platform != "win32":
        os.nice(5)  # people's moves come first
    with suppress(EOFError, ConnectionError):
        if compiled:
            _load(pipe)
        while True:
            note_use()
            if pipe.poll(_IDLE_SECONDS):
                pipe.send(_outcome(pipe.recv()))


def _load(pipe: Connection) -> None:
    """Send False if any code must be compiled, and True once all is ready."""
    from bullheads.compiled.compiling import on_compiling  # late, as it loads Numba

    with on_compiling(lambda: pipe.send(False)):
        for name in LEVELS:
            warm_up(name)
    pipe.send(True)


def _outcome(job: Callable[[], object]) -> tuple[object, str]:
    try:
        return job(), ""
    except Exception:
        return None, traceback.format_exc()
