"""Taking turns at something slow, so that whoever asks for much keeps nobody else waiting long."""

import asyncio
import time
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from bullheads.tables.errors import OverLimit
from bullheads.text import Text

_PROBE_SECONDS = 0.001
_REST_FOR_WORK = 8  # seconds for each second, on a busy server


async def give_way(worked: float) -> None:
    """After that many seconds of work on the event loop, leave it to the tables for as long as they need."""
    began = time.monotonic()
    await asyncio.sleep(_PROBE_SECONDS)
    if time.monotonic() - began > 2.5 * _PROBE_SECONDS:  # so others were waiting
        await asyncio.sleep(_REST_FOR_WORK * worked)


class Asker(NamedTuple):
    """A new cookie makes a new person, so people on one network also share that network's turns."""

    network: str
    person: str


@dataclass(slots=True)
class _Queue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0


class FairShare:
    """A person has one request at a time in their network's queue, and a network one in the server's."""

    def __init__(self, places: int, per_person: int, per_network: int) -> None:
        self._places = asyncio.Semaphore(places)
        self._per_person, self._per_network = per_person, per_network
        self._queues: dict[Hashable, _Queue] = {}

    def check(self, asker: Asker) -> None:
        """Refuse someone who has too many requests waiting. Nobody is refused for another network's."""
        for name, limit in ((asker, self._per_person), (asker.network, self._per_network)):
            if name in self._queues and self._queues[name].length >= limit:
                raise OverLimit(Text("Earlier requests from you are still waiting. Try again in a moment."))

    @asynccontextmanager
    async def turn(self, asker: Asker) -> AsyncIterator[None]:
        self.check(asker)
        queues = {name: self._queues.setdefault(name, _Queue()) for name in (asker, asker.network)}
        for queue in queues.values():
            queue.length += 1
        try:
            async with queues[asker].lock, queues[asker.network].lock, self._places:
                yield
        finally:
            for name, queue in queues.items():
                queue.length -= 1
                if not queue.length:
                    del self._queues[name]
