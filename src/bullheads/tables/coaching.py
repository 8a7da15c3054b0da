"""A server's coach. Its hints are seeded, so that asking again gives the same answer."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from bullheads.bots.memory import remembered
from bullheads.coach.hints import Hint, hints, table_bot
from bullheads.rules.view import View
from bullheads.storage.store import Store
from bullheads.tables.errors import OverLimit, WarmingUp
from bullheads.tables.reviewing import Reviewer
from bullheads.tables.thinking import REVIEW_PATIENCE, Thinkers
from bullheads.text import Text

MAX_WAITING = {"table": 12, "page": 4}
WARM_UP_SECONDS = 20.0  # for which a page waits


class Coaching:
    def __init__(self, store: Store, thinkers: Thinkers) -> None:
        self.reviewer = Reviewer(store, thinkers)
        self._thinkers = thinkers
        self._waiting: Counter[str] = Counter()

    async def table_hints(self, view: View) -> list[Hint]:
        with self._place("table"):
            return await self._thinkers.soon(_job(view))

    async def page_hints(self, view: View) -> list[Hint]:
        """Anyone can ask for these, so they come after the live tables."""
        until = time.monotonic() + WARM_UP_SECONDS
        with self._place("page"):
            while time.monotonic() < until:
                with suppress(WarmingUp):
                    return await self._thinkers.soon(_job(view), REVIEW_PATIENCE)
                await asyncio.sleep(0.2)
            return await self._thinkers.soon(_job(view), REVIEW_PATIENCE)

    @contextmanager
    def _place(self, kind: str) -> Iterator[None]:
        if self._waiting[kind] >= MAX_WAITING[kind]:
            raise OverLimit(Text("The coach is busy. Try again in a moment."))
        self._waiting[kind] += 1
        try:
            yield
        finally:
            self._waiting[kind] -= 1


def _job(view: View) -> Callable[[], list[Hint]]:
    return partial(hints, remembered(view), table_bot(view), 0)
