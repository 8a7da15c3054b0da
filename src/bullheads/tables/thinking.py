"""How a server's bots get their moves: off the event loop, and with less search under load."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

from bullheads.bots import LEVELS, make_bot
from bullheads.bots.budget import Budget
from bullheads.bots.process import BotProcess
from bullheads.rules.moves import Move
from bullheads.rules.view import View

LONGEST = 0.15  # seconds of search for one move
QUEUE_SECONDS = 0.45  # shared by all the moves that are waiting
CORE_SHARE = 0.25  # that search may use in the long run
SAVINGS = 3.0  # seconds of search that a quiet server saves up
SHORTEST = 0.002  # with less, a bot does not search at all
MAX_FAILURES = 3  # in a row, before a kind of process is given up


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


class Thinkers:
    """Until compiled code is ready, `expert` plays its trained policy, and `casual` plays for `rollout`."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed, self._waiting, self._closed = seed, 0, False
        # Only this thread talks to the processes.
        self._thread = ThreadPoolExecutor(1, "thinking")
        self._processes: dict[bool, BotProcess] = {}  # by whether it is compiled
        self._failures = {True: 0, False: 0}
        self._time = SearchTime(time.monotonic())

    def warm_up(self) -> None:
        """Start loading or compiling the bots' code in the background."""
        self._thread.submit(self._process, compiled=True)

    async def think(self, level: str, view: View) -> Move:
        if not LEVELS[level].searches:
            return await asyncio.to_thread(make_bot(level, self._seed).choose, view)
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, self._choose, level, view)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._closed = True
        for process in list(self._processes.values()):
            process.stop()
        self._thread.shutdown(cancel_futures=True)

    def _choose(self, level: str, view: View) -> Move:
        seed = Random(self._seed).getrandbits(64)
        for compiled in (True, False) if level == "expert" else (True,):
            try:
                if (process := self._process(compiled=compiled)) and process.ready():
                    began = time.monotonic()
                    budget = self._time.budget(began, self._waiting) if compiled else Budget()
                    move = process.choose(level, budget, view, seed)
                    self._failures[compiled] = 0
                    if compiled:
                        self._time.spend(time.monotonic() - began)
                        self._stop(compiled=False)
                    return move
            except (OSError, EOFError) as error:
                self._failures[compiled] += 1
                self._stop(compiled=compiled)
                if not self._closed:
                    logging.getLogger(__name__).warning("The bots' process failed: %r", error)
        return make_bot("casual", seed).choose(view)

    def _process(self, *, compiled: bool) -> BotProcess | None:
        if compiled not in self._processes and self._failures[compiled] < MAX_FAILURES and not self._closed:
            self._processes[compiled] = BotProcess(compiled=compiled)
        return self._processes.get(compiled)

    def _stop(self, *, compiled: bool) -> None:
        if process := self._processes.pop(compiled, None):
            process.stop()
