"""Programs from outside Python that some tests start."""

import importlib.util
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

PATIENCE = 60


def lacking(reason):
    """Skip the test, except where `.ci/run` has promised that nothing is lacking."""
    if os.environ.get("BULLHEADS_NO_SKIPS"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def need_library(module, package):
    """One that is outside the lock."""
    if not importlib.util.find_spec(module):
        lacking(f"{package} is not installed (python -m pip install {package})")


def need(name, package):
    # Debian keeps these off an ordinary user's PATH.
    folders = [*os.get_exec_path(), "/usr/sbin", *sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1]]
    found = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    return Path(found or lacking(f"{name} is not installed (on Debian: apt install {package})"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(condition):
    """The condition's value, once it has one."""
    until = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < until, "That never came about."
        time.sleep(0.02)
    return value


@contextmanager
def serving(command, port, log, **options):
    """Run a server, and wait until it listens. If it ends instead, the failure shows its log."""
    with (
        log.open("a") as output,
        subprocess.Popen(command, stdout=output, stderr=output, **options) as process,
    ):

        def listening():
            assert process.poll() is None, log.read_text()
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        try:
            eventually(listening)
            yield
        finally:
            process.terminate()
