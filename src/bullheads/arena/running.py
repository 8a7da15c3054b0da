"""Playing a contest's batches, here or in worker processes."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from typing import Protocol, TypeVar

from bullheads.arena.contest import Contest
from bullheads.arena.errors import MatchStopped
from bullheads.arena.seating import end_bots
from bullheads.processes import Worker
from bullheads.text import Text

CHECK_SECONDS = 1

T = TypeVar("T")


class Play(Protocol):
    def __call__(self, jobs: Iterable[Callable[[], T]], count: int, /) -> Iterator[T]:
        """The results of about `count` jobs, as they end. A job is drawn only shortly before it begins."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def ready_to_play(contest: Contest, count: int, check: Callable[[], None] = lambda: None) -> Iterator[Play]:
    """Start and warm up `count` workers.

    `check` may raise to stop play. It is called between batches, and now and then while workers play.
    """
    contest.warm_up()  # here first, so that the workers find the compiled code on disk
    # Objects cannot leave this process. Else outside bots get a worker, and end with its process group.
    if contest.has_objects or (count == 1 and not contest.has_outsiders):
        try:
            contest.get_ready()
            yield lambda jobs, _: _in_this_process(jobs, check)
        finally:
            end_bots()
        return
    threads, workers = ThreadPoolExecutor(count), [Worker() for _ in range(count)]
    try:
        list(_in_workers(workers, threads, [contest.get_ready] * count, check))
        yield lambda jobs, _: _in_workers(workers, threads, jobs, check)
        with suppress(MatchStopped):
            list(_in_workers(workers, threads, [end_bots] * count, check))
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
