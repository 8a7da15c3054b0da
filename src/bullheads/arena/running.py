"""Playing a match's batches, here or in worker processes."""

import signal
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, as_completed, wait
from contextlib import contextmanager
from functools import partial
from itertools import islice

from bullheads.arena.match import Match
from bullheads.arena.program import finish_programs
from bullheads.arena.tally import Tally
from bullheads.arena.workers import Workers

_QUEUED = 3  # batches for each worker, so that memory does not grow with the match


@contextmanager
def ready_to_play(match: Match, count: int) -> Iterator[Iterator[Tally]]:
    """Start and warm up `count` workers, then give the batches' tallies as they are played."""
    count = min(count, len(match.batches))
    match.warm_up()  # here first, so that the workers find the compiled code on disk
    # Outside bots always get a worker, as they are cleaned up with its process group.
    if count == 1 and not match.has_outsiders:
        yield map(match.play_batch, match.batches)
        return
    workers = Workers(count)
    try:
        for future in as_completed(workers.submit_to_each(match.get_ready)):
            future.result()
        yield _play(workers, match, _QUEUED * count)
        wait(workers.submit_to_each(finish_programs))
    finally:
        with _deaf_to_ctrl_c():
            workers.kill()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _play(workers: Workers, match: Match, queued: int) -> Iterator[Tally]:
    submitted = (workers.submit(partial(match.play_batch, index)) for index in match.batches)
    running = set(islice(submitted, queued))
    while running:
        done, running = wait(running, return_when=FIRST_COMPLETED)
        # A failure comes last, so that the batches that ended beside it still count.
        yield from (future.result() for future in sorted(done, key=lambda future: bool(future.exception())))
        running |= set(islice(submitted, len(done)))
