"""Saying why a command is slow to answer."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer

from bullheads.text import Text

_PATIENCE = 3.0  # seconds


@contextmanager
def explained_if_slow() -> Iterator[None]:
    text = Text(
        "Still working. The first use after installing compiles the bots, which takes up to a minute."
    )
    timer = Timer(_PATIENCE, print, [text], {"file": sys.stderr})
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
