"""Saying where someone's bot went wrong, in its own lines."""

import ast
import os
import sysconfig
import traceback
from collections.abc import Iterable
from pathlib import Path
from traceback import FrameSummary

from bullheads.outside.classes import EXAMPLES
from bullheads.outside.errors import BotFailed
from bullheads.text import Text

_PACKAGE = f"{Path(__file__).parents[1]}{os.sep}"


def cause_of(error: BaseException) -> Text:
    if isinstance(error, BotFailed):
        return error.text
    what = f"{type(error).__name__}: {str(error)[:400]}".removesuffix(": ")
    if not (frame := own_frame(traceback.extract_tb(error.__traceback__))):
        return Text("It raised %(error)s", error=what)
    place = {"file": frame.filename, "line": frame.lineno}
    cause = Text("In %(file)s, line %(line)s, it raised %(error)s", **place, error=what)
    if isinstance(error, EOFError) and "input(" in (frame.line or ""):
        return Text("%(cause)s. A bot cannot use input(), as nobody types for it.", cause=cause)
    if isinstance(error, FileNotFoundError) and _is_beside(error.filename, frame.filename):
        return Text(
            "%(cause)s. That file is beside the bot, and not in the current folder. "
            "Open it as Path(__file__).parent / %(name)r.",
            cause=cause,
            name=error.filename,
        )
    return cause


def own_frame(frames: Iterable[FrameSummary]) -> FrameSummary | None:
    """The author wants their own line, rather than one deep in a library that it called."""
    outer = [frame for frame in frames if not _is_machinery(frame.filename)]
    libraries = (sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))
    own = [frame for frame in outer if not frame.filename.startswith(libraries)] or outer
    return own[-1] if own else None


def _is_machinery(file: str) -> bool:
    # `ast` only reads a bot's file, and its error says where the fault is.
    return file == ast.__file__ or (file.startswith(("<", _PACKAGE)) and Path(file).parent != EXAMPLES)


def _is_beside(name: object, file: str) -> bool:
    return isinstance(name, str) and not Path(name).is_absolute() and (Path(file).parent / name).is_file()
