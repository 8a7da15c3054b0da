"""Where the bots and the coach think, at a server's tables and the terminal's: off the event loop."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from bullheads.bots.budget import Budget
from bullheads.bots.levels import SEARCHING, read_bot
from bullheads.bots.memory import remembered
from bullheads.coach.hints import Hints
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.coaching import coach_of
from bullheads.games.levels import NamedBot, built_in_bot, level_of, quickest_level
from bullheads.tables.bots.priority_executor import PriorityExecutor
from bullheads.tables.bots.process import BotProcess
from bullheads.tables.errors import Refused
from bullheads.text import Text

LONGEST = 0.15  # seconds of search for one move
QUEUE_SECONDS = 0.45  # shared by all the moves that are waiting
CORE_SHARE = 0.25  # that search may use in the long run
SAVINGS = 3.0  # seconds of search that a quiet server saves up
SHORTEST = 0.002  # with less, a bot searches as little as it can
MOVE_PATIENCE, PAGE_PATIENCE = 0.5, 1.0  # seconds for which a hint at a table may overtake these
LOADING_SECONDS = 20.0  # for which a hint waits for code that is compiled already

T = TypeVar("T")


class SearchTime:
    """How long the next move may take."""

    def __init__(self, now: float) -> None:
        self._saved, self._at = SAVINGS, now

    def budget(self, now: float, waiting: int, least: float = 0) -> Budget:
        self._saved, self._at = min(self._saved + CORE_SHARE * (now - self._at), SAVINGS), now
        seconds = min(LONGEST * self._saved / SAVINGS, QUEUE_SECONDS / max(waiting, 1))
        return Budget(seconds=seconds) if seconds >= max(SHORTEST, least) else Budget()

    def spend(self, seconds: float) -> None:
        self._saved = max(self._saved - seconds, 0)


class BotRunner:
    """`explain` is told why someone is being kept waiting, and None when that is over."""

    def __init__(self, seed: int | None = None, explain: Callable[[Text | None], None] | None = None) -> None:
        self._seed, self._waiting = seed, 0
        self._explain = explain or (lambda _: None)
        self._reasons: list[Text] = []  # for each wait that is going on
        # Only this thread talks to the processes.
        self._thread = PriorityExecutor()
        self._compiled, self._uncompiled = BotProcess(compiled=True), BotProcess(compiled=False)
        self._time = SearchTime(time.monotonic())

    def warm_up(self) -> None:
        """Start loading or compiling the bots' code in the background."""
        self._thread.submit(self._ready)

    async def think(self, level: str, view: View) -> Move:
        """A move that keeps no table waiting: with less search under load, and none while that compiles."""
        if level not in SEARCHING:
            return await asyncio.to_thread(built_in_bot(level, self._seed).choose, view)
        self._waiting += 1
        try:
            return await self._in_turn(partial(self._hurried_move, level, remembered(view)), MOVE_PATIENCE)
        finally:
            self._waiting -= 1

    async def think_fully(self, bot: str, view: View, seed: int) -> Move:
        """It waits for compiled code and never cuts a search short, so a seed repeats."""
        level, budget = read_bot(bot)
        if level not in SEARCHING:
            return await asyncio.to_thread(built_in_bot(bot, seed).choose, view)
        budget = budget or level_of(view.rules, level).brisk_budget(view)
        job = partial(_choose, level, budget, remembered(view), seed)
        why = Text("The bots are warming up. After an install, that takes about a minute.")
        return await self._once_ready(partial(self._full_move, job), MOVE_PATIENCE, why)

    async def hints(self, view: View, patience: float = 0) -> Hints:
        """Seeded, so that asking again gives the same. While the search compiles, they have no figures."""
        job = partial(self._hints, remembered(view), time.monotonic() + LOADING_SECONDS)
        why = Text("The coach is warming up. After an install, that takes about a minute.")
        return await self._once_ready(job, patience, why)

    def close(self) -> None:
        self._compiled.close()
        self._uncompiled.close()
        self._thread.close()

    async def _in_turn(self, job: Callable[[], T], patience: float) -> T:
        return await asyncio.wrap_future(self._thread.submit(job, patience))

    async def _once_ready(self, attempt: Callable[[], T | None], patience: float, why: Text) -> T:
        """An attempt gives None while the code that it needs is being loaded."""
        if (found := await self._in_turn(attempt, patience)) is not None:
            return found
        self._reasons.append(why)
        self._explain(self._reasons[0])
        try:
            while found is None:
                await asyncio.sleep(0.1)
                found = await self._in_turn(attempt, patience)
            return found
        finally:
            self._reasons.remove(why)
            self._explain(self._reasons[0] if self._reasons else None)

    def _hurried_move(self, level: str, view: View) -> Move:
        if self._ready():
            began = time.monotonic()
            budget = self._time.budget(began, self._waiting, level_of(view.rules, level).least_seconds)
            job = partial(_choose, level, budget, view, self._seed)
            if move := self._compiled.run(job):
                self._time.spend(time.monotonic() - began)
                return move
        unsearched = partial(_choose, level, Budget(), view, self._seed)
        if level == "expert" and self._uncompiled.ready() and (move := self._uncompiled.run(unsearched)):
            return move
        return built_in_bot(quickest_level(view.rules), self._seed).choose(view)

    def _full_move(self, job: Callable[[], Move]) -> Move | None:
        if not self._ready() and self._compiled.running:
            return None
        if move := self._compiled.run(job, patient=True):
            return move
        raise Refused(Text("The process in which the bots think has stopped."))

    def _hints(self, view: View, wait_until: float) -> Hints | None:
        """Code that is compiled already is worth waiting for."""
        found: Hints | None = None
        if self._ready():
            found = self._compiled.run(partial(coach_of(view.rules).hints, view))
        elif time.monotonic() < wait_until and not self._compiled.compiling:
            return None
        elif self._uncompiled.ready():
            found = self._uncompiled.run(partial(coach_of(view.rules).quick_hints, view))
        if not found:
            raise Refused(Text("The coach could not answer. Try again in a moment."))
        return found

    def _ready(self) -> bool:
        if ready := self._compiled.ready():
            self._uncompiled.dismiss()
        return ready


def _choose(level: str, budget: Budget | None, view: View, seed: int | None) -> Move:
    return NamedBot(level, budget, seed).choose(view)
