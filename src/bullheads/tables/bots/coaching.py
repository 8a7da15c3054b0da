"""Taking turns at a server's coach."""

from bullheads.coach.hints import Hints
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.tables.bots.thinking import PAGE_PATIENCE, BotRunner
from bullheads.tables.runtime.fair_share import Asker, FairShare

PER_PERSON, PER_NETWORK = 10, 60  # hints that may wait


class Coaching:
    def __init__(self, runner: BotRunner) -> None:
        self._runner = runner
        self._tables, self._pages = (FairShare(1, PER_PERSON, PER_NETWORK) for _ in range(2))

    async def think_fully(self, bot: str, view: View, seed: int) -> Move:
        return await self._runner.think_fully(bot, view, seed)

    async def table_hints(self, view: View, asker: Asker) -> Hints:
        async with self._tables.turn(asker):
            return await self._runner.hints(view)

    async def page_hints(self, view: View, asker: Asker) -> Hints:
        """Anyone can ask for these, so they come after the live tables."""
        async with self._pages.turn(asker):
            return await self._runner.hints(view, PAGE_PATIENCE)
