"""Finding and making someone's bot class, and saying where it went wrong."""

import ast
import importlib
import importlib.util
import inspect
import os
import sys
import sysconfig
import traceback
from contextlib import suppress
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from bullheads.outside.errors import BotFailed
from bullheads.outside.names import is_python_file
from bullheads.text import Text

EXAMPLES = Path(__file__).with_name("examples")

_PACKAGE = f"{Path(__file__).parents[1]}{os.sep}"


def find_class(source: str, name: str) -> Any:
    """`source` is a module or a file. A file needs no name if it holds one class with `choose`."""
    _search_in(Path.cwd(), first=not source.endswith(".py"))
    if not name:
        return _only_class(source)
    found: Any = _from_file(source) if is_python_file(source) else _from_path(source)
    for part in name.split("."):
        if not hasattr(found, part):
            raise BotFailed(Text("%(source)s has no class “%(name)s”.", source=source, name=name))
        found = getattr(found, part)
    return found


def instance_of(kind: Any, seed: int) -> Any:
    arguments = {}
    with suppress(ValueError, TypeError):  # a constructor written in C may have no signature
        arguments = {"seed": seed} if "seed" in inspect.signature(kind).parameters else {}
    bot = kind(**arguments)
    if not _chooses(bot):
        raise BotFailed(Text("It has no method choose(view)."))
    return bot


def cause_of(error: BaseException) -> Text:
    if isinstance(error, BotFailed):
        return error.text
    what = f"{type(error).__name__}: {str(error)[:400]}".removesuffix(": ")
    frames = traceback.extract_tb(error.__traceback__)
    outer = [frame for frame in frames if not _is_machinery(frame.filename)]
    # The author wants their own line, rather than one deep in a library that it called.
    libraries = (sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))
    own = [frame for frame in outer if not frame.filename.startswith(libraries)] or outer
    if not own:
        return Text("It raised %(error)s", error=what)
    place = {"file": own[-1].filename, "line": own[-1].lineno}
    return Text("In %(file)s, line %(line)s, it raised %(error)s", **place, error=what)


def _is_machinery(file: str) -> bool:
    # `ast` only reads a bot's file, and its error says where the fault is.
    return file == ast.__file__ or (file.startswith(("<", _PACKAGE)) and Path(file).parent != EXAMPLES)


def _only_class(source: str) -> type:
    found: list[type] = []
    # A program is not imported, as it would wait for a position.
    code = ast.parse(_existing(source).read_bytes(), source)
    if any(isinstance(node, ast.ClassDef) for node in ast.walk(code)):
        module = _from_file(source)
        kinds = dict.fromkeys(each for each in vars(module).values() if isinstance(each, type))
        found = [kind for kind in kinds if kind.__module__ == module.__name__ and _chooses(kind)]
    # A base class or a private one only helps the bot.
    found = [kind for kind in found if not any(kind in other.__mro__[1:] for other in found)]
    found = [kind for kind in found if not kind.__name__.startswith("_")] or found
    if not found:
        raise BotFailed(
            Text(
                "%(file)s holds no class with a method choose(view). "
                "If it is a program, name it as “exec:python %(file)s”.",
                file=source,
            )
        )
    if len(found) > 1:
        names = [kind.__name__ for kind in found]
        raise BotFailed(
            Text(
                "%(file)s holds several classes with choose: %(names)s. Name one, as in %(file)s:%(name)s.",
                file=source,
                names=", ".join(names),
                name=names[-1],
            )
        )
    return found[0]


def _chooses(bot: object) -> bool:
    return callable(getattr(bot, "choose", None))


def _from_path(source: str) -> ModuleType:
    try:
        return importlib.import_module(source)
    except ModuleNotFoundError as error:
        if not f"{source}.".startswith(f"{error.name}."):
            raise  # it is the bot's own import that failed
        raise BotFailed(
            Text("There is no module “%(module)s”, in this folder or installed.", module=source)
        ) from None


def _existing(source: str) -> Path:
    if not (path := Path(source).resolve()).is_file():
        raise BotFailed(Text("There is no file %(path)s.", path=source))
    return path


def _from_file(source: str) -> ModuleType:
    path = _existing(source)
    return _imported(path, path.stat().st_mtime_ns)


@cache
def _imported(path: Path, _changed: int) -> ModuleType:
    """Once for each version of the file, so that a notebook gets the one that was saved last."""
    name = path.stem
    while name in sys.modules or name in sys.stdlib_module_names:
        name = f"_bot_{name}"
    spec = importlib.util.spec_from_file_location(name, path, loader=SourceFileLoader(name, str(path)))
    assert spec and spec.loader
    _search_in(path.parent)  # as for a script, so that it finds its neighbours
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def _search_in(folder: Path, *, first: bool = False) -> None:
    """Unless `first`, after the standard library, which a classmate's `statistics.py` must not replace."""
    if str(folder) not in sys.path:
        installed = (place for place, each in enumerate(sys.path) if each.endswith("-packages"))
        sys.path.insert(0 if first else next(installed, len(sys.path)), str(folder))
