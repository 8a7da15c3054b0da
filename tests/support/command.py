"""The `bullheads` command, without the cost of a new process."""

import io
import sys

import pytest

from bullheads import cli


class Pipe(io.BytesIO):
    def seekable(self):
        return False


@pytest.fixture
def run(monkeypatch, capsys):
    """Run the command in this process, for its status, output and errors."""

    def run(*arguments, stdin=b""):
        monkeypatch.setenv("COLUMNS", "120")
        monkeypatch.delenv("FORCE_COLOR", raising=False)
        monkeypatch.setattr(sys, "argv", ["bullheads", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(Pipe(stdin)))
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return (stop.value.code, *capsys.readouterr())

    return run
