"""Where the bots and the coach of a local game think, without holding up the screen."""

import asyncio
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr
from functools import partial
from typing import TypeVar

from bullheads.bots import LEVELS, make_bot
from bullheads.bots.memory import remembered
from bullheads.bots.process import BotProcess
from bullheads.coach.hints import Hints, hints, quick_hints, table_bot
from bullheads.engine.moves import Move
from bullheads.games.rows.rules.view import View
from bullheads.tables.errors import Refused
from bullheads.text import Text

T = TypeVar("T")


class Minds:
    """Unlike a server's, these wait for compiled code and never cut a search short, so a seed repeats."""

    def __init__(self, explain: Callable[[Text | None], None]) -> None:
        self._explain = explain
        self._reasons: list[Text] = []  # for each wait that is going on
        # Both by whether the process is the compiled one.
        self._processes: dict[bool, BotProcess] = {}
        self._turns = {True: asyncio.Lock(), False: asyncio.Lock()}

    async def move(self, bot: str, view: View, seed: int) -> Move:
        level, _, budget = bot.partition(":")
        if not LEVELS[level].searches:
            return await asyncio.to_thread(_choose, bot, view, seed)
        bot = f"{level}:{budget or table_bot(view).partition(':')[2]}"
        why = Text("The bots are warming up. After an install, that takes about a minute.")
        return await self._run(partial(_choose, bot, remembered(view), seed), why)

    async def hints(self, view: View) -> Hints:
        """Without figures, for as long as the search is being compiled."""
        why = Text("The coach is warming up. After an install, that takes about a minute.")
        with self._watched():
            process = self._process(compiled=True)
            await self._until(lambda: process.ready() or process.compiling, why)
            if not process.ready():
                async with self._turns[False]:
                    job = partial(quick_hints, remembered(view))
                    return await asyncio.to_thread(self._process(compiled=False).run, job)
        return await self._run(partial(hints, remembered(view), table_bot(view), 0), why)

    def close(self) -> None:
        while self._processes:
            self._processes.popitem()[1].stop()

    async def _run(self, job: Callable[[], T], why: Text) -> T:
        async with self._turns[True]:
            with self._watched():
                process = self._process(compiled=True)
                await self._until(process.ready, why)
                return await asyncio.to_thread(partial(process.run, job, patient=True))

    def _process(self, *, compiled: bool) -> BotProcess:
        if compiled not in self._processes:
            # Textual's stand-in for standard error has no descriptor for a child to inherit.
            with redirect_stderr(sys.__stderr__):
                self._processes[compiled] = BotProcess(compiled=compiled)
        return self._processes[compiled]

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except (OSError, EOFError) as error:
            self.close()
            raise Refused(Text("The process in which the bots think has stopped.")) from error

    async def _until(self, done: Callable[[], bool], why: Text) -> None:
        if done():
            return
        self._reasons.append(why)
        self._explain(self._reasons[0])
        try:
            while not done():  # noqa: ASYNC110 (a pipe cannot be awaited on Windows)
                await asyncio.sleep(0.1)
        finally:
            self._reasons.remove(why)
            self._explain(self._reasons[0] if self._reasons else None)


def _choose(bot: str, view: View, seed: int) -> Move:
    return make_bot(bot, seed).choose(view)
