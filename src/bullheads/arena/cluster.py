"""Playing a contest's batches on a Dask cluster. A batch is seeded, so a lost one is just played again."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from importlib.metadata import PackageNotFoundError, version
from itertools import islice
from typing import Any, TypeVar

from bullheads.arena.contest import Contest
from bullheads.arena.errors import MatchStopped
from bullheads.arena.running import CHECK_SECONDS, Play, ready_to_play
from bullheads.extras import needing
from bullheads.text import Text

with needing("cluster"):
    from distributed import Client, KilledWorker, as_completed, get_client, get_worker, rpc
    from distributed.comm import CommClosedError

_CONNECT_SECONDS, _WORKER_SECONDS = 5, 30
_QUEUED = 3  # tasks for each thread, so that memory does not grow with the match
_LONGEST_TASK = 16  # batches

T = TypeVar("T")


@contextmanager
def ready_on_cluster(contest: Contest, address: str) -> Iterator[Play]:
    """Check and warm up the workers."""
    with _unlogged("distributed"), _unlogged("distributed.client"), _connected(address) as client:
        try:
            _check_workers(client)
            workers = client.nthreads()
            warm_up = partial(client.submit, contest.warm_up, allow_other_workers=True, pure=False)
            client.gather([warm_up(workers=worker) for worker in workers])
            yield partial(_play, client, contest, max(sum(workers.values()), 1))
        except KilledWorker:
            raise MatchStopped(Text("Every worker that tried one part of the match has died.")) from None
        except (CancelledError, CommClosedError):
            raise MatchStopped(Text("The connection to the cluster was lost.")) from None


@contextmanager
def _unlogged(name: str) -> Iterator[None]:
    """Dask's faults are reported here, once."""
    logger = logging.getLogger(name)
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        logger.setLevel(level)


def _connected(address: str) -> Any:
    cause: object = Text("Something else is at that port. A scheduler's is usually 8786.")
    try:
        # A Client that fails to start takes twice as long, and leaves a traceback.
        with ThreadPoolExecutor(1) as thread:  # as a notebook's own is running an event loop already
            found = thread.submit(asyncio.run, _is_scheduler(address)).result()
        if found:
            return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        cause = error
    raise MatchStopped(
        Text("No Dask scheduler answers at “%(address)s”: %(cause).200s", address=address, cause=cause)
    )


async def _is_scheduler(address: str) -> bool:
    try:
        async with asyncio.timeout(2 * _CONNECT_SECONDS):  # Dask's own limit leaves out the handshake
            async with rpc(address, timeout=_CONNECT_SECONDS) as server:
                return bool((await server.identity()).get("type") == "Scheduler")
    except TimeoutError:
        return False


def _check_workers(client: Any) -> None:
    """Another release may play a seed differently."""
    try:
        client.wait_for_workers(1, timeout=_WORKER_SECONDS)
    except TimeoutError:
        raise MatchStopped(Text("The cluster has no workers.")) from None
    try:
        found = {client.run_on_scheduler(version, "bullheads"), *client.run(version, "bullheads").values()}
    except PackageNotFoundError:
        found = set()
    if found != {own := version("bullheads")}:
        raise MatchStopped(Text("The scheduler and every worker need Bullheads %(version)s.", version=own))


def _play(
    client: Any, contest: Contest, threads: int, jobs: Iterable[Callable[[], T]], count: int
) -> Iterator[T]:
    size, jobs = min(max(count // (threads * _QUEUED * 2), 1), _LONGEST_TASK), iter(jobs)
    parts = iter(lambda: list(islice(jobs, size)), [])
    tasks = (client.submit(_play_batches, contest, part, pure=False) for part in parts)
    # Every task that is queued when a bot hangs would wait for it again.
    queued = threads if contest.has_outsiders else _QUEUED * threads
    running = as_completed(list(islice(tasks, queued)), loop=client.loop)
    for future in running:
        yield from future.result()
        running.update(list(islice(tasks, 1)))


def _play_batches(contest: Contest, jobs: list[Callable[[], T]]) -> list[T]:
    """One task, on a worker."""
    worker, client, asked = get_worker(), get_client(), time.monotonic()
    address, task = worker.contact_address, worker.get_current_task()

    def stop_if_cancelled() -> None:
        """Dask cannot stop a task whose client has gone, but the scheduler drops it from its list."""
        nonlocal asked
        if time.monotonic() - asked >= CHECK_SECONDS:
            asked = time.monotonic()
            if task not in client.processing([address])[address]:
                raise MatchStopped(Text("Stopped early."))

    with ready_to_play(contest, 1, stop_if_cancelled) as play:
        return list(play(jobs, len(jobs)))
