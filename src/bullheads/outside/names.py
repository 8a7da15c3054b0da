"""What a bot's name stands for: a built-in bot, a Python class or a program."""

import os
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from bullheads.bots.errors import UnknownBot
from bullheads.bots.levels import TITLES, read_bot
from bullheads.engine.rules import Rules
from bullheads.games.levels import level_of
from bullheads.text import Text

_DOTTED = r"[^\W\d]\w*(?:\.[^\W\d]\w*)*"
_CHOOSE = re.compile(rb"^[ \t]+def choose\(", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Entrant:
    """A bot from outside, with the command that starts its process."""

    name: str
    command: str | tuple[str, ...]
    place: tuple[str, str] | None = None  # of a class: its module or file, and its name if that is given

    @property
    def is_class(self) -> bool:
        return self.place is not None


def outsider(name: str) -> Entrant | None:
    """The outside bot of this name, or None for a built-in one. Nothing is loaded or run."""
    text = str(name)
    if text.startswith("exec:"):
        return Entrant(text, _command(text.removeprefix("exec:")))
    source, _, inner = text.rpartition(":")
    if re.fullmatch(_DOTTED, inner) and _is_source(source):
        return _class(text, source, inner)
    if is_python_file(text) and _is_source(text) and not _is_script(text):
        return _class(text, text, "")
    if re.search(r"[ /\\]", text):
        _refuse_folder(text)
        return Entrant(text, _command(text))
    try:
        read_bot(name)
    except UnknownBot as error:
        if source.lower() in TITLES:
            raise
        _refuse_folder(text)
        if _exists(f"{text}.py"):
            raise UnknownBot(Text("Name that bot as its file, %(name)s.py.", name=text)) from None
        hint = Text(
            "%(cause)s Name your own as my_bot.py, my_module:MyBot or exec:COMMAND.", cause=error.text
        )
        raise UnknownBot(hint) from None
    return None


def check_bot(name: str, rules: Rules) -> None:
    """Refuse a name that stands for no bot, or for a built-in one that cannot play by these rules."""
    if not outsider(name):
        level_of(rules, name)


def is_python_file(name: str) -> bool:
    return name.lower().endswith(".py")


def program_name(file: str) -> str:
    """The name of the bot that this Python program is."""
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return f"exec:{join(['python', file])}"


def _refuse_folder(name: str) -> None:
    if os.path.isdir(name):  # noqa: PTH112  # unlike a Path, it takes text of any length
        raise UnknownBot(
            Text("%(path)s is a folder. Name one of the bots in it, or rank them all in a league.", path=name)
        ) from None


def _class(name: str, source: str, inner: str) -> Entrant:
    # -P keeps the user's files off the path until the host has imported what it needs.
    command = (sys.executable, "-P", "-m", "bullheads.outside.class_host", source, inner)
    return Entrant(name, command, (source, inner))


def _is_script(path: str) -> bool:
    """Whether it is a program, like `./my_bot.py`. On some disks every file counts as executable."""
    try:
        code = Path(path).read_bytes()
    except (OSError, ValueError):
        return False
    return "/" in path and os.access(path, os.X_OK) and code.startswith(b"#!") and not _CHOOSE.search(code)


def _is_source(source: str) -> bool:
    if is_python_file(source):
        return " " not in source or _exists(source)  # a command may end in an argument of this shape
    # `rollout:many` is a bad budget, unless the user has a module of that name.
    return bool(re.fullmatch(_DOTTED, source)) and (_exists(f"{source}.py") or source not in TITLES)


def _exists(path: str) -> bool:
    try:
        return Path(path).exists()
    except OSError:  # too long to be a path
        return False


def _command(line: str) -> str | tuple[str, ...]:
    try:
        # Windows splits a command line itself, and shlex would eat the backslashes in its paths.
        command = line.strip() if sys.platform == "win32" else tuple(shlex.split(line))
    except ValueError as error:
        raise UnknownBot(
            Text("The command “%(command)s” cannot be read: %(reason)s.", command=line, reason=str(error))
        ) from None
    if not command:
        raise UnknownBot(Text("“exec:” needs a command, as in “exec:python my_bot.py”."))
    return command
