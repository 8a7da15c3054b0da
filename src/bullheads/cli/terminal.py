"""The terminal of a command: its language and its encoding."""

import codecs
import io
import os
import sys

from bullheads.text import first_offered

_PLAIN_SIGNS = str.maketrans("\N{MINUS SIGN}\N{MULTIPLICATION SIGN}\N{BOX DRAWINGS LIGHT HORIZONTAL}", "-x-")
INTERRUPTED = 130  # the exit status after Ctrl-C


def users_language() -> str:
    """The language that the environment asks for, by the same rule as gettext."""
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return first_offered(next(filter(None, settings), "").split(":"), "studying")


def tolerate_any_encoding() -> None:
    """Have a character that the terminal's encoding lacks spelt out, instead of ending the program."""
    codecs.register_error("spelt_out", _spelt_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="spelt_out")


def _spelt_out(error: UnicodeError) -> tuple[str, int]:
    """Scores and tables must stay readable, so their signs get plain look-alikes."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(_PLAIN_SIGNS)
    return lacking.encode("ascii", "backslashreplace").decode(), error.end
