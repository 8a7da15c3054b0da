"""Playing a match's batches, here or in worker processes."""

import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import TypeVar

from bullheads.arena.errors import MatchStopped
from bullheads.arena.match import Match
from bullheads.arena.tally import Tally
from bullheads.outside.program import finish_programs
from bullheads.processes import Worker
from bullheads.text import Text

CHECK_SECONDS = 1

T = TypeVar("T")


@contextmanager
def ready_to_play(
    match: Match, count: int, batches: range | None = None, check: Callable[[], None] = lambda: None
) -> Iterator[Iterator[Tally]]:
    """Start and warm up `count` workers, then give the batches' tallies as they are played.

    `check` may raise to stop that. It is called between batches, and now and then while workers play.
    """
    batches = batches or match.batches
    count = min(count, len(batches))
    jobs = (partial(match.play_batch, index) for index in batches)
    match.warm_up()  # here first, so that the workers find the compiled code on disk
    # Outside bots always get a worker, as they are cleaned up with its process group.
    if count == 1 and not match.has_outsiders:
        yield _in_this_process(jobs, check)
        return
    threads, workers = ThreadPoolExecutor(count), [Worker() for _ in range(count)]
    try:
        list(_in_workers(workers, threads, [match.get_ready] * count, check))
        yield _in_workers(workers, threads, jobs, check)
        with suppress(MatchStopped):
            list(_in_workers(workers, threads, [finish_programs] * count, check))
    finally:
        with ExitStack() as restore:
            with suppress(ValueError):  # only the main thread hears Ctrl-C
                restore.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
            for worker in workers:
                worker.kill()
            threads.shutdown()


def _in_this_process(jobs: Iterable[Callable[[], T]], check: Callable[[], None]) -> Iterator[T]:
    for job in jobs:
        check()
        yield job()


def _in_workers(
    workers: list[Worker],
    threads: ThreadPoolExecutor,
    jobs: Iterable[Callable[[], T]],
    check: Callable[[], None],
) -> Iterator[T]:
    """The first jobs go one to each worker, and the rest to whichever is free."""
    jobs, running = iter(jobs), dict[Future[T], Worker]()

    def start_on(free: list[Worker]) -> None:
        for worker, job in zip(free, jobs, strict=False):
            running[threads.submit(worker.run, job)] = worker

    start_on(workers)
    while running:
        check()
        done = wait(running, CHECK_SECONDS, FIRST_COMPLETED).done
        start_on([running.pop(future) for future in done])
        try:
            # A failure comes last, so that the batches that ended beside it still count.
            yield from (future.result() for future in sorted(done, key=lambda each: bool(each.exception())))
        except ChildProcessError:
            raise MatchStopped(Text("A worker process was killed, so the match cannot go on.")) from None
