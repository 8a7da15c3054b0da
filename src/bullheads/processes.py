"""Running jobs in another process, which ends with its parent and takes its own children along.

The pools of `multiprocessing`, Pebble and loky will not do: a busy worker outlives a parent that is killed,
and none of them ends a worker's process group.
"""

import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from io import BufferedReader, BufferedWriter
from queue import SimpleQueue
from threading import Thread, Timer
from typing import IO, TypeVar, cast

from bullheads.text import BullheadsError

T = TypeVar("T")

_to_parent: IO[bytes]  # in a worker


class Worker:
    """A process that runs one job at a time. Jobs and their results are pickled."""

    def __init__(self, *, niceness: int = 0, environment: Mapping[str, str] | None = None) -> None:
        # Its own process group can be killed as one, and does not hear the terminal's Ctrl-C.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import _serve; _serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **(environment or {})},
            start_new_session=not niceness,  # Linux may weigh niceness only within a session
            process_group=0 if niceness else None,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # the same, on Windows
        )
        self._jobs, self._answers = cast(tuple[IO[bytes], ...], (self._process.stdin, self._process.stdout))
        if niceness and sys.platform != "win32":  # from here, so that its imports give way too
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, niceness)

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def run(
        self, job: Callable[[], T], progress: Callable[..., object] | None = None, limit: float | None = None
    ) -> T:
        """Raises ChildProcessError if the process ends, or is killed for taking over `limit` seconds.

        A job's `BullheadsError` is raised as it is, and any other fault as a RuntimeError.
        """
        watchdog = Timer(limit or 0, self.kill)
        try:
            _send(job, self._jobs)
            if limit:
                watchdog.start()
            while (answer := pickle.load(self._answers))[0] == "progress":
                if progress:
                    progress(*answer[1])
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:  # ValueError: a closed pipe
            self.kill()
            raise ChildProcessError("The worker process ended, or took too long.") from error
        finally:
            watchdog.cancel()
        if answer[0] == "error":
            raise answer[1]
        return cast(T, answer[1])

    def kill(self) -> None:
        """From any thread, also in the middle of a job."""
        if self._process.returncode is None:  # or its number may be another process's by now
            _kill_group(self._process.pid)
            self._process.kill()  # should Windows have no `taskkill`
            self._process.wait()
        for pipe in (self._jobs, self._answers):
            with suppress(OSError):
                pipe.close()


def report(*progress: object) -> None:
    """For a job to tell whoever asked for it how far it has come."""
    _send(("progress", progress), _to_parent)


def take_over_pipes() -> tuple[BufferedReader, BufferedWriter]:
    """Standard input and output, moved out of reach of `input` and `print`, which goes to standard error."""
    reading, writing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return reading, writing


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _kill_group(pid: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True, check=False)
    else:
        # macOS says "not permitted" of a group that has ended but is not yet reaped.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)


def _serve() -> None:
    global _to_parent
    from_parent, _to_parent = take_over_pipes()
    jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()
    Thread(target=_listen, args=(from_parent, jobs), daemon=True).start()
    while True:
        answer = _answer(jobs.get())
        with suppress(OSError):  # the parent has gone, which `_listen` will find too
            _send(answer, _to_parent)


def _listen(from_parent: IO[bytes], jobs: SimpleQueue[Callable[[], object]]) -> None:
    """The pipe ends with the parent, even after `kill -9` and in the middle of a job."""
    try:
        while True:
            jobs.put(pickle.load(from_parent))
    except (EOFError, pickle.UnpicklingError):
        pass
    except Exception:
        traceback.print_exc()
    finally:
        _kill_group(os.getpid())


def _answer(job: Callable[[], object]) -> tuple[str, object]:
    try:
        return "result", job()
    except BullheadsError as error:
        return "error", error
    except Exception:
        return "error", RuntimeError(f"A job failed in a worker:\n{traceback.format_exc()}")
