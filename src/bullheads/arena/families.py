"""Ending a worker together with every process that it, or a bot of its, has started."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

from bullheads.lifeline import follow, wait_for_parent


def found_family(until: Callable[[], object] = wait_for_parent) -> None:
    """In a worker: head a process group, and end it when the parent has gone."""
    if sys.platform != "win32":
        os.setsid()
    follow(until, lambda: end_family(os.getpid()))


def end_family(pid: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True, check=False)
    else:
        # macOS says "not permitted" of a group that has ended but is not yet reaped.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
