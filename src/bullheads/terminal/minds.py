"""Where the bots and the coach of a local game think, without holding up the screen."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import redirect_stderr
from functools import partial
from typing import TypeVar

from bullheads.bots import LEVELS, make_bot
from bullheads.bots.memory import remembered
from bullheads.bots.process import BotProcess
from bullheads.coach.hints import Hint, hints, table_bot
from bullheads.rules.moves import Move
from bullheads.rules.view import View
from bullheads.tables.errors import Refused
from bullheads.text import Text

T = TypeVar("T")


class Minds:
    """Unlike a server's, these wait for compiled code and never cut a search short, so a seed repeats."""

    def __init__(self, explain: Callable[[Text | None], None]) -> None:
        self._explain = explain
        self._process: BotProcess | None = None
        self._turn = asyncio.Lock()

    async def move(self, bot: str, view: View, seed: int) -> Move:
        level, _, budget = bot.partition(":")
        if not LEVELS[level].searches:
            return await asyncio.to_thread(_choose, bot, view, seed)
        bot = f"{level}:{budget or table_bot(view).partition(':')[2]}"
        why = Text("The bots are warming up. After an install, that takes about a minute.")
        return await self._run(partial(_choose, bot, remembered(view), seed), why)

    async def hints(self, view: View) -> list[Hint]:
        why = Text("The coach is warming up. After an install, that takes about a minute.")
        return await self._run(partial(hints, remembered(view), table_bot(view), 0), why)

    def close(self) -> None:
        if self._process:
            self._process.stop()
            self._process = None

    async def _run(self, job: Callable[[], T], why: Text) -> T:
        async with self._turn:
            try:
                process = await self._started(why)
                return await asyncio.to_thread(partial(process.run, job, patient=True))
            except (OSError, EOFError) as error:
                self.close()
                raise Refused(Text("The process in which the bots think has stopped.")) from error

    async def _started(self, why: Text) -> BotProcess:
        if not self._process:
            # Textual's stand-in for standard error has no descriptor for a child to inherit.
            with redirect_stderr(sys.__stderr__):
                self._process = BotProcess(compiled=True)
        process = self._process
        if not process.ready():
            self._explain(why)
            try:
                while not process.ready():  # noqa: ASYNC110 (a pipe cannot be awaited on Windows)
                    await asyncio.sleep(0.1)
            finally:
                self._explain(None)
        return process


def _choose(bot: str, view: View, seed: int) -> Move:
    return make_bot(bot, seed).choose(view)
