"""Some batches of a match, played as one task of a Dask cluster."""

import time
from collections.abc import Callable
from concurrent.futures import wait
from functools import partial

from bullheads.arena.errors import MatchStopped
from bullheads.arena.match import Match
from bullheads.arena.program import finish_programs
from bullheads.arena.tally import Tally
from bullheads.arena.workers import Workers
from bullheads.extras import needing
from bullheads.text import Text

with needing("cluster"):
    from distributed import get_client, get_worker

_ASK_SECONDS = 1  # between a task's questions to the scheduler


def play_shift(match: Match, batches: range) -> Tally:
    cancellation = _Cancellation()
    if not match.has_outsiders:
        return _played(match, batches, cancellation.check)
    # A cluster's workers outlive the match, and the outside bots must not.
    workers = Workers(1)
    try:
        tally = workers.submit(partial(_played_with_outsiders, match, batches))
        while not wait([tally], _ASK_SECONDS).done:
            cancellation.check()
        return tally.result()
    finally:
        workers.kill()


class _Cancellation:
    """Dask cannot stop a task whose client has gone, but the scheduler drops it from its worker's list."""

    def __init__(self) -> None:
        worker = get_worker()
        self._client, self._address, self._task = (
            get_client(),
            worker.contact_address,
            worker.get_current_task(),
        )
        self._asked = time.monotonic()

    def check(self) -> None:
        if time.monotonic() - self._asked < _ASK_SECONDS:
            return
        self._asked = time.monotonic()
        if self._task not in self._client.processing([self._address])[self._address]:
            raise MatchStopped(Text("Stopped early."))


def _played(match: Match, batches: range, between_batches: Callable[[], None] = lambda: None) -> Tally:
    tally = match.play_batch(batches[0])
    for batch in batches[1:]:
        between_batches()
        tally += match.play_batch(batch)
    return tally


def _played_with_outsiders(match: Match, batches: range) -> Tally:
    match.get_ready()
    tally = _played(match, batches)
    finish_programs()
    return tally
