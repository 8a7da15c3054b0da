import subprocess
import sys
from functools import partial

import pytest

from bullheads.cli import main


@pytest.fixture
def command(capfd, monkeypatch):
    """Run the command in this process, which saves starting one. Its workers and bots are real processes."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["bullheads", *map(str, arguments)])
        capfd.readouterr()
        with pytest.raises(SystemExit) as ending:
            main()
        return subprocess.CompletedProcess(sys.argv, ending.value.code, *capfd.readouterr())

    return run


@pytest.fixture
def arena(command):
    return partial(command, "arena")


@pytest.fixture
def league(command):
    return partial(command, "league")
