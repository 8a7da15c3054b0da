"""Playing a match's batches, here or in worker processes."""

import multiprocessing
import signal
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, as_completed, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from multiprocessing.synchronize import Barrier
from typing import Any

from bullheads.arena.errors import MatchStopped
from bullheads.arena.families import end_family, found_family
from bullheads.arena.match import Match
from bullheads.arena.tally import Tally
from bullheads.text import Text

_QUEUED = 3  # batches for each worker, so that memory does not grow with the match
_all_ready: Barrier  # in a worker; it can be handed over only as the process starts


@contextmanager
def ready_to_play(match: Match, workers: int) -> Iterator[Iterator[Tally]]:
    """Start and warm up the workers, then give the batches' tallies as they are played."""
    batches = match.batches
    workers = min(workers, len(batches))
    match.warm_up()  # here first, so that the workers find the compiled code on disk
    # Outside bots always get a worker, as they are cleaned up with its family.
    if workers == 1 and not match.has_outsiders:
        yield map(match.play_batch, batches)
        return
    context = multiprocessing.get_context("spawn")
    barrier, others = context.Barrier(workers), set(multiprocessing.active_children())
    pool, started = ProcessPoolExecutor(workers, context, _start_worker, (barrier,)), set()
    try:
        with _deaf_to_ctrl_c():
            readying = [pool.submit(_get_ready, match) for _ in range(workers)]
            started = set(multiprocessing.active_children()) - others
        for future in as_completed(readying):
            future.result()
        yield _play(pool, match, iter(batches), workers)
        if match.has_outsiders:
            pool.shutdown()  # which lets them see the end of their input
    except BrokenProcessPool:
        raise MatchStopped(Text("A worker process was killed, so the match cannot go on.")) from None
    finally:
        with _deaf_to_ctrl_c():
            for process in started:
                assert process.pid
                end_family(process.pid)  # after Ctrl-C or a fault, nobody wants to wait for a slow batch
                process.kill()  # it may be too young to have a family
        _shut_down(pool)


def _shut_down(pool: ProcessPoolExecutor) -> None:
    """The pool holds its own result pipe open, so a killed worker's half answer would hang it."""
    results: Any = pool._result_queue
    if results:
        results._writer.close()
    pool.shutdown()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers started meanwhile stay deaf, so that only the parent reports what has been played."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start_worker(barrier: Barrier) -> None:
    global _all_ready
    _all_ready = barrier
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass that on
    found_family()


def _get_ready(match: Match) -> None:
    match.warm_up()
    match.start_outsiders()
    _all_ready.wait()  # so each worker does this exactly once


def _play(pool: ProcessPoolExecutor, match: Match, batches: Iterator[int], workers: int) -> Iterator[Tally]:
    running = {pool.submit(match.play_batch, index) for index in islice(batches, _QUEUED * workers)}
    while running:
        done, running = wait(running, return_when=FIRST_COMPLETED)
        # A failure comes last, so that the batches that ended beside it still count.
        yield from (future.result() for future in sorted(done, key=lambda future: bool(future.exception())))
        running |= {pool.submit(match.play_batch, index) for index in islice(batches, len(done))}
