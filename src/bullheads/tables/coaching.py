"""A server's coach. Its hints are seeded, so that asking again gives the same answer."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bullheads.bots.memory import remembered
from bullheads.coach.hints import Hint, hints, table_bot
from bullheads.rules.view import View
from bullheads.tables.errors import WarmingUp
from bullheads.tables.fair_share import Asker, FairShare
from bullheads.tables.thinking import REVIEW_PATIENCE, Thinkers

PER_PERSON, PER_NETWORK = 10, 60  # hints that may wait
WARM_UP_SECONDS = 20.0  # for which a page waits


class Coaching:
    def __init__(self, thinkers: Thinkers) -> None:
        self._thinkers = thinkers
        self._tables, self._pages = (FairShare(1, PER_PERSON, PER_NETWORK) for _ in range(2))

    async def table_hints(self, view: View, asker: Asker) -> list[Hint]:
        async with self._tables.turn(asker):
            return await self._thinkers.soon(_job(view))

    async def page_hints(self, view: View, asker: Asker) -> list[Hint]:
        """Anyone can ask for these, so they come after the live tables."""
        until = time.monotonic() + WARM_UP_SECONDS
        async with self._pages.turn(asker):
            while time.monotonic() < until:
                with suppress(WarmingUp):
                    return await self._thinkers.soon(_job(view), REVIEW_PATIENCE)
                await asyncio.sleep(0.2)
            return await self._thinkers.soon(_job(view), REVIEW_PATIENCE)


def _job(view: View) -> Callable[[], list[Hint]]:
    return partial(hints, remembered(view), table_bot(view), 0)
