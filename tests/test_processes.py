"""The one way in which Bullheads runs a job in another process."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil
import pytest

from bullheads import UnknownBot, make_bot
from bullheads.processes import Worker, report

SLEEPER = [sys.executable, "-c", "import time; time.sleep(60)"]


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.kill()


def wait_until_gone(pid):
    deadline = time.monotonic() + 20
    try:
        while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.02)
    except psutil.NoSuchProcess:
        pass


def test_results_progress_and_faults_come_back_from_the_same_process(worker):
    pid, told = worker.run(os.getpid), []
    worker.run(partial(report, 1, 2), lambda *progress: told.append(progress))
    worker.run(partial(print, "This must not get into the answers.", flush=True))
    with pytest.raises(UnknownBot, match="genius"):
        worker.run(partial(make_bot, "genius"))
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        worker.run(partial(divmod, 1, 0))
    assert told == [(1, 2)] and worker.run(os.getpid) == pid != os.getpid()


def test_a_job_over_its_limit_ends_the_worker(worker):
    with pytest.raises(ChildProcessError):
        worker.run(partial(time.sleep, 60), limit=0.05)
    assert not worker.alive


def test_a_worker_killed_halfway_through_an_answer_is_noticed(worker):
    # Reading the start of this answer kills the worker, which still has more to write than a pipe holds.
    killer = "type('Killer', (), {'__reduce__': lambda _: (os.kill, (os.getpid(), 9))})()"
    with pytest.raises(ChildProcessError):
        worker.run(partial(eval, f"[os := __import__('os'), {killer}, bytes(10**7)][1:]", {}))


def test_killing_a_busy_worker_ends_its_job_and_its_children(worker):
    child = worker.run(partial(eval, f"__import__('subprocess').Popen({SLEEPER}).pid", {}))
    with ThreadPoolExecutor() as threads:
        job = threads.submit(worker.run, partial(time.sleep, 60))
        worker.kill()
        assert isinstance(job.exception(), ChildProcessError)
    wait_until_gone(child)


@pytest.mark.slow
@pytest.mark.parametrize("niceness", [0, 1])
def test_a_busy_worker_ends_with_a_parent_that_is_killed(niceness):
    job = "import os, time, bullheads.processes as p; p.report(os.getpid()); time.sleep(60)"
    script = (
        "from functools import partial; from bullheads.processes import Worker;"
        f"Worker(niceness={niceness}).run(partial(exec, {job!r}, {{}}), partial(print, flush=True))"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        pid = int(parent.stdout.readline())
        parent.kill()
    wait_until_gone(pid)
