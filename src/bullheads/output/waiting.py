"""Showing how far a job has come, and saying why it is slow."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from threading import Timer

from bullheads.text import Text

ShowProgress = Callable[
    [Text, int, int | None], None
]  # what is being done, how much of it is, and of how much

_PATIENCE = 3.0  # seconds


@contextmanager
def progress_bar(wanted: bool = True) -> Iterator[ShowProgress]:
    """On standard error if that is a terminal, or in a notebook that has widgets."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    visible = find_spec("ipywidgets") if console.is_jupyter else console.is_terminal
    if not (wanted and visible):
        yield lambda *_: None
        return
    with Progress(console=console, transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda doing, done, total: bar.update(task, description=str(doing), completed=done, total=total)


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
