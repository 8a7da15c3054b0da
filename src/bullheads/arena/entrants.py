"""What a bot's name stands for: a built-in bot, a Python class or a program."""

import os
import re
import shlex
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bullheads.bots.errors import UnknownBot
from bullheads.bots.levels import TITLES, read_bot
from bullheads.text import Text

_DOTTED = r"[^\W\d]\w*(?:\.[^\W\d]\w*)*"


@dataclass(frozen=True, slots=True)
class Entrant:
    """A bot from outside, with the command that starts its process."""

    name: str
    command: str | tuple[str, ...]
    is_class: bool = False


@cache
def outsider(name: str) -> Entrant | None:
    """The outside bot of this name, or None for a built-in one."""
    if name.startswith("exec:"):
        return Entrant(name, _command(name.removeprefix("exec:")))
    source, _, inner = name.rpartition(":")
    if re.fullmatch(_DOTTED, inner) and _is_source(source):
        # -P keeps the user's files off the path until the host has imported what it needs.
        return Entrant(name, (sys.executable, "-P", "-m", "bullheads.arena.class_host", source, inner), True)
    if name.endswith(".py") and _exists(name) and not os.access(name, os.X_OK):
        hint = Text("Name a class in it, as %(file)s:MyBot, or run it as “exec:python %(file)s”.", file=name)
        raise UnknownBot(Text("%(file)s is not a program. %(hint)s", file=name, hint=hint))
    if re.search(r"[ /\\]", name):
        return Entrant(name, _command(name))
    try:
        read_bot(name)
    except UnknownBot as error:
        if source in TITLES:
            raise
        hint = Text("%(cause)s Name your own as my_module:MyBot or exec:COMMAND.", cause=error.text)
        raise UnknownBot(hint) from None
    return None


def _is_source(source: str) -> bool:
    if source.endswith(".py"):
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
