"""Ending a process when the one that started it has gone, even by `kill -9`."""

import multiprocessing
from collections.abc import Callable
from threading import Thread


def wait_for_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent, "only a process that `multiprocessing` started can wait for its parent"
    parent.join()


def follow(until: Callable[[], object], end: Callable[[], object]) -> None:
    """In the background, wait for `until` to return, and then call `end`."""
    Thread(target=lambda: (until(), end()), daemon=True).start()
