"""Some batches of a match, played as one task of a Dask cluster."""

import time
from functools import reduce

from bullheads.arena.errors import MatchStopped
from bullheads.arena.match import Match
from bullheads.arena.running import CHECK_SECONDS, ready_to_play
from bullheads.arena.tally import Tally
from bullheads.extras import needing
from bullheads.text import Text

with needing("cluster"):
    from distributed import get_client, get_worker


def play_batches(match: Match, batches: range) -> Tally:
    worker, client, asked = get_worker(), get_client(), time.monotonic()
    address, task = worker.contact_address, worker.get_current_task()

    def stop_if_cancelled() -> None:
        """Dask cannot stop a task whose client has gone, but the scheduler drops it from its list."""
        nonlocal asked
        if time.monotonic() - asked >= CHECK_SECONDS:
            asked = time.monotonic()
            if task not in client.processing([address])[address]:
                raise MatchStopped(Text("Stopped early."))

    with ready_to_play(match, 1, batches, stop_if_cancelled) as tallies:
        return reduce(Tally.__add__, tallies)
