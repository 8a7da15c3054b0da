"""An outside bot under a worker of its own, so that its processes end when this one does, however that is."""

import weakref
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from bullheads.bots.bot import ClosableBot, owed_moves
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.outside.errors import failure_of
from bullheads.outside.names import Entrant
from bullheads.outside.process_bot import OutsideBot, checked_move_seconds
from bullheads.processes import Worker
from bullheads.text import Text

T = TypeVar("T")

_bot: OutsideBot  # in a worker


class SupervisedBot(ClosableBot):
    """It starts when it is first asked, and afresh after a fault. A `quiet` class cannot print."""

    def __init__(self, entrant: Entrant, seed: int, move_seconds: float, quiet: bool = False) -> None:
        self.name, self._settings = entrant.name, (entrant, seed, checked_move_seconds(move_seconds), quiet)
        self._worker: Worker | None = None
        self._thinking = False

    def __reduce__(self) -> tuple[object, ...]:
        """A copy gets processes of its own."""
        return type(self), self._settings

    def start(self) -> None:
        """Raises if it cannot be loaded or run."""
        self._run(_start)

    def choose(self, view: View) -> Move:
        owed_moves(view)
        return self._run(partial(_choose, view))

    def close(self) -> None:
        """From any thread. Unless it is in the middle of a move, it has a moment to save its work."""
        worker, self._worker = self._worker, None
        if worker:
            if not self._thinking:
                with suppress(ChildProcessError):
                    worker.run(_close)
            self._kill()

    def _run(self, job: Callable[[], T]) -> T:
        try:
            self._thinking = True
            return (self._worker or self._started()).run(job)
        except BaseException as error:  # after Ctrl-C too, as its answer would be taken for the next one
            self.close()
            if isinstance(error, ChildProcessError):
                raise failure_of(self.name, Text("Its process was killed.")) from None
            raise
        finally:
            self._thinking = False

    def _started(self) -> Worker:
        self._worker = worker = Worker()
        self._kill = weakref.finalize(self, worker.kill)
        worker.run(partial(_begin, *self._settings))
        return worker


def _begin(entrant: Entrant, seed: int, move_seconds: float, quiet: bool) -> None:
    global _bot
    _bot = OutsideBot(entrant, move_seconds, quiet=quiet)
    _bot.begin_batch(seed)


def _close() -> None:
    _bot.close()


def _start() -> None:
    _bot.start()


def _choose(view: View) -> Move:
    return _bot.choose(view)
