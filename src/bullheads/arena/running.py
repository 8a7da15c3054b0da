"""Playing a match's batches, here or in worker processes."""

import multiprocessing
import signal
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from multiprocessing.synchronize import Barrier

from bullheads.arena.match import Match
from bullheads.arena.tally import Tally
from bullheads.text import BullheadsError, Text

_QUEUED = 3  # batches for each worker, so that memory does not grow with the match
_START_SECONDS = 120


class WorkerDied(BullheadsError):
    """A worker process was killed."""


@contextmanager
def ready_to_play(match: Match, workers: int) -> Iterator[Iterator[Tally]]:
    """Start and warm up the workers, then give the batches' tallies as they are played."""
    batches = range(-(-match.sets // match.batch_size))
    workers = min(workers, len(batches))
    match.warm_up()  # here first, so that the workers find the compiled code on disk
    if workers == 1:
        yield map(match.play_batch, batches)
        return
    context = multiprocessing.get_context("spawn")
    barrier, others = context.Barrier(workers), set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, context, _start_worker, (match, barrier))
    try:
        list(pool.map(abs, range(workers)))  # starts them all, and returns when they have passed the barrier
        yield _play(pool, match, iter(batches), workers)
    except BrokenProcessPool:
        raise WorkerDied(Text("A worker process was killed, so the match cannot go on.")) from None
    finally:
        for process in set(multiprocessing.active_children()) - others:
            process.kill()  # after Ctrl-C, nobody wants to wait for a slow batch
        pool.shutdown()


def _start_worker(match: Match, barrier: Barrier) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports what has been played
    match.warm_up()
    barrier.wait(_START_SECONDS)


def _play(pool: ProcessPoolExecutor, match: Match, batches: Iterator[int], workers: int) -> Iterator[Tally]:
    running = {pool.submit(match.play_batch, index) for index in islice(batches, _QUEUED * workers)}
    while running:
        done, running = wait(running, return_when=FIRST_COMPLETED)
        running |= {pool.submit(match.play_batch, index) for index in islice(batches, len(done))}
        yield from (future.result() for future in done)
