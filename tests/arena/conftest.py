import subprocess
import sys

import pytest

from bullheads.cli import main


@pytest.fixture
def arena(capfd, monkeypatch):
    """Run the command in this process, which saves starting one. Its workers and bots are real processes."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["bullheads", "arena", *map(str, arguments)])
        capfd.readouterr()
        with pytest.raises(SystemExit) as ending:
            main()
        return subprocess.CompletedProcess(sys.argv, ending.value.code, *capfd.readouterr())

    return run
