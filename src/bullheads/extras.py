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
                command=_install_command(extra),
            )
        ) from error


def _install_command(extra: str) -> str:
    """It names this Python and the libraries themselves, so it works however Bullheads was installed."""
    # Late, as they are slow to load.
    from importlib.metadata import requires

    from packaging.requirements import Requirement

    libraries = [
        line.partition(";")[0].strip()
        for line in requires("bullheads") or ()
        if (marker := Requirement(line).marker)
        and marker.evaluate({"extra": extra})
        and not marker.evaluate()
    ]
    if find_spec("pip"):
        words = [sys.executable, "-m", "pip", "install"]
    else:  # as in the environments that uv makes
        words = ["uv", "pip", "install", "--python", sys.executable]
    start = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
    return " ".join([start, *(f'"{library}"' for library in libraries)])
