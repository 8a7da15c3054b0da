"""Ending a worker together with every process that it, or a bot of its, has started."""

import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import suppress
from threading import Thread


def found_family() -> None:
    """In a worker: head a process group, and end it if the parent goes, even by `kill -9`."""
    if sys.platform != "win32":
        os.setsid()
    Thread(target=_follow_parent, daemon=True).start()


def end_family(pid: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True, check=False)
    else:
        # macOS says "not permitted" of a group that has ended but is not yet reaped.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        end_family(os.getpid())
