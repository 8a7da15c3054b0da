"""The terminal of a command: its language, and writing other people's text so that it stays text."""

import codecs
import io
import os
import sys
import unicodedata

from bullheads.text import first_offered

_PLAIN_SIGNS = str.maketrans("\N{MINUS SIGN}\N{MULTIPLICATION SIGN}", "-x")
INTERRUPTED = 130  # the exit status after Ctrl-C

# Controls, formatting marks (the bidirectional overrides among them), surrogates and line separators.
_UNSAFE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Persian words and many emoji are spelt with these, and they move nothing on the screen.
_JOINERS = "\u200c\u200d"


def plain(text: str, limit: int = 1000) -> str:
    """One line, with every character that could steer a terminal spelt out, as in `\\x1b`.

    A text longer than `limit` loses its middle, as an error has its place first and its cause last.
    """
    if len(text) > limit:
        text = f"{text[: limit // 2]}...{text[-limit // 2 :]}"
    return "".join(
        char.encode("unicode_escape").decode()
        if unicodedata.category(char) in _UNSAFE and char not in _JOINERS
        else char
        for char in text
    )


def users_language() -> str:
    """The language that the environment asks for, by the same rule as gettext."""
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return first_offered(next(filter(None, settings), "").split(":"))


def tolerate_any_encoding() -> None:
    """Have a character that the terminal's encoding lacks spelt out, instead of ending the program."""
    codecs.register_error("spelt_out", _spelt_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="spelt_out")


def _spelt_out(error: UnicodeError) -> tuple[str, int]:
    """A score must stay readable, so its signs get their plain look-alikes."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(_PLAIN_SIGNS)
    return lacking.encode("ascii", "backslashreplace").decode(), error.end
