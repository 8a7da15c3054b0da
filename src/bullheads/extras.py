"""Libraries that only some users install."""

import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from bullheads.text import BullheadsError, Text


class MissingExtra(BullheadsError, ImportError):
    """A feature needs libraries that were not installed."""


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Around the imports of an extra's libraries."""
    try:
        yield
    except ImportError as error:
        raise MissingExtra(
            Text(
                "This needs the extra bullheads[%(extra)s]. To install it, run: %(command)s",
                extra=extra,
                command=_install_command(_libraries_of(extra)),
            )
        ) from error


@contextmanager
def needing_library(name: str) -> Iterator[None]:
    """The same for one that is in no extra, as it brings PyTorch, which has no wheel for some systems."""
    try:
        yield
    except ImportError as error:
        raise MissingExtra(
            Text(
                "This needs the library %(name)s. To install it, run: %(command)s",
                name=name,
                command=_install_command([name]),
            )
        ) from error


def _libraries_of(extra: str) -> list[str]:
    # Late, as they are slow to load.
    from importlib.metadata import requires

    from packaging.requirements import Requirement

    return [
        line.partition(";")[0].strip()
        for line in requires("bullheads") or ()
        if (marker := Requirement(line).marker)
        and marker.evaluate({"extra": extra})
        and not marker.evaluate()
    ]


def _install_command(libraries: list[str]) -> str:
    """It names this Python and the libraries themselves, so it works however Bullheads was installed."""
    if find_spec("pip"):
        words = [sys.executable, "-m", "pip", "install"]
    else:  # as in the environments that uv makes
        words = ["uv", "pip", "install", "--python", sys.executable]
    start = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
    return " ".join([start, *(f'"{library}"' for library in libraries)])
