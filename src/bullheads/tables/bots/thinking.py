"""Where a server's bots and its coach think: off the event loop, and with less search under load."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from bullheads.bots import LEVELS, make_bot
from bullheads.bots.budget import Budget
from bullheads.bots.memory import remembered
from bullheads.bots.process import BotProcess, choose
from bullheads.coach.hints import Hints, hints, quick_hints, table_bot
from bullheads.engine.moves import Move
from bullheads.games.rows.rules.view import View
from bullheads.tables.bots.errands import Errands
from bullheads.tables.errors import Refused
from bullheads.text import Text

LONGEST = 0.15  # seconds of search for one move
QUEUE_SECONDS = 0.45  # shared by all the moves that are waiting
CORE_SHARE = 0.25  # that search may use in the long run
SAVINGS = 3.0  # seconds of search that a quiet server saves up
SHORTEST = 0.002  # with less, a bot searches as little as it can
MOVE_PATIENCE, PAGE_PATIENCE = 0.5, 1.0  # seconds for which a hint at a table may overtake these
LOADING_SECONDS = 20.0  # for which a hint waits for code that is compiled already
RESTART_SECONDS = 10.0  # between two starts of a process, in case it keeps failing

T = TypeVar("T")


class SearchTime:
    """How long the next move may take."""

    def __init__(self, now: float) -> None:
        self._saved, self._at = SAVINGS, now

    def budget(self, now: float, waiting: int) -> Budget:
        self._saved, self._at = min(self._saved + CORE_SHARE * (now - self._at), SAVINGS), now
        seconds = min(LONGEST * self._saved / SAVINGS, QUEUE_SECONDS / max(waiting, 1))
        return Budget(seconds=seconds) if seconds >= SHORTEST else Budget()

    def spend(self, seconds: float) -> None:
        self._saved = max(self._saved - seconds, 0)


class _Desk:
    """A place for one of the bots' processes, which is started when needed and replaced when it fails."""

    def __init__(self, *, compiled: bool) -> None:
        self._compiled, self._next_start = compiled, 0.0
        self._process: BotProcess | None = None

    def ready(self) -> bool:
        with self._watching():
            if not self._process and (now := time.monotonic()) >= self._next_start:
                self._next_start = now + RESTART_SECONDS
                self._process = BotProcess(compiled=self._compiled)
            return bool(self._process and self._process.ready())
        return False

    @property
    def compiling(self) -> bool:
        return bool(self._process and self._process.compiling)

    def run(self, job: Callable[[], T]) -> T | None:
        assert self._process
        with self._watching():
            return self._process.run(job)
        return None

    def dismiss(self) -> None:
        """The process is not needed, though it has not failed."""
        self._stop()
        self._next_start = 0.0

    def _stop(self) -> None:
        if self._process:
            self._process.stop()
        self._process = None

    @contextmanager
    def _watching(self) -> Iterator[None]:
        try:
            yield
        except (OSError, EOFError) as error:
            logging.getLogger(__name__).warning("The bots' process failed, and will be replaced: %r", error)
            self._stop()
        except RuntimeError:
            logging.getLogger(__name__).exception("The bots' process could not do a job.")


class Thinkers:
    """Until compiled code is ready, `expert` plays its trained policy, and `casual` plays for `rollout`."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed, self._waiting = seed, 0
        # Only this thread talks to the processes.
        self._thread = Errands()
        self._compiled, self._uncompiled = _Desk(compiled=True), _Desk(compiled=False)
        self._time = SearchTime(time.monotonic())

    def warm_up(self) -> None:
        """Start loading or compiling the bots' code in the background."""
        self._thread.submit(self._ready)

    async def think(self, level: str, view: View) -> Move:
        if not LEVELS[level].searches:
            return await asyncio.to_thread(make_bot(level, self._seed).choose, view)
        self._waiting += 1
        try:
            return await asyncio.wrap_future(
                self._thread.submit(partial(self._choose, level, view), MOVE_PATIENCE)
            )
        finally:
            self._waiting -= 1

    async def hints(self, view: View, patience: float = 0) -> Hints:
        """Seeded, so that asking again gives the same. While the search compiles, they are the policy's."""
        view, until = remembered(view), time.monotonic() + LOADING_SECONDS
        while True:
            job = partial(self._hints, view, wait=time.monotonic() < until)
            if found := await asyncio.wrap_future(self._thread.submit(job, patience)):
                return found
            await asyncio.sleep(0.1)

    def close(self) -> None:
        self._thread.close()
        self._compiled.dismiss()
        self._uncompiled.dismiss()

    def _choose(self, level: str, view: View) -> Move:
        view = remembered(view)
        if self._ready():
            began = time.monotonic()
            job = partial(choose, level, self._time.budget(began, self._waiting), view, self._seed)
            if move := self._compiled.run(job):
                self._time.spend(time.monotonic() - began)
                return move
        unsearched = partial(choose, level, Budget(), view, self._seed)
        if level == "expert" and self._uncompiled.ready() and (move := self._uncompiled.run(unsearched)):
            return move
        return make_bot("casual", self._seed).choose(view)

    def _hints(self, view: View, *, wait: bool) -> Hints | None:
        """None while code that is compiled already is being loaded, which is worth waiting for."""
        found: Hints | None = None
        if self._ready():
            found = self._compiled.run(partial(hints, view, table_bot(view), 0))
        elif wait and not self._compiled.compiling:
            return None
        elif self._uncompiled.ready():
            found = self._uncompiled.run(partial(quick_hints, view))
        if not found:
            raise Refused(Text("The coach could not answer. Try again in a moment."))
        return found

    def _ready(self) -> bool:
        if ready := self._compiled.ready():
            self._uncompiled.dismiss()
        return ready
