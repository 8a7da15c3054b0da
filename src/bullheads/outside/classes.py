"""Finding and making someone's bot class."""

import ast
import importlib
import importlib.util
import inspect
import sys
from contextlib import suppress
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from bullheads.outside.errors import BotFailed
from bullheads.outside.names import is_python_file, program_name
from bullheads.outside.neighbours import importing_from, search_in
from bullheads.text import Text

EXAMPLES = Path(__file__).with_name("examples")


def find_class(source: str, name: str) -> Any:
    """`source` is a module or a file. A file needs no name if it holds one class with `choose`."""
    search_in(Path.cwd(), first=not is_python_file(source))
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


def _only_class(source: str) -> type:
    found: list[type] = []
    # A program is not imported, as it would wait for a position.
    code = _existing(source).read_bytes()
    if any(isinstance(node, ast.ClassDef) for node in ast.walk(ast.parse(code, source))):
        module = _from_file(source)
        kinds = dict.fromkeys(each for each in vars(module).values() if isinstance(each, type))
        found = [kind for kind in kinds if kind.__module__ == module.__name__ and _chooses(kind)]
    # A base class or a private one only helps the bot.
    found = [kind for kind in found if not any(kind in other.__mro__[1:] for other in found)]
    found = [kind for kind in found if not kind.__name__.startswith("_")] or found
    if not found:
        cause = Text("%(file)s holds no class with a method choose(view).", file=source)
        if b"stdin" in code or b"input(" in code:
            name = program_name(source)
            cause = Text("%(cause)s If it is a program, name it as “%(name)s”.", cause=cause, name=name)
        raise BotFailed(cause)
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
    return _imported(path, path.read_bytes())


@cache
def _imported(path: Path, code: bytes) -> ModuleType:
    """Once for each version of the file, so that a notebook gets the one that was saved last."""
    name = path.stem
    while name in sys.modules or name in sys.stdlib_module_names:
        name = f"_bot_{name}"
    spec = importlib.util.spec_from_file_location(name, path, loader=SourceFileLoader(name, str(path)))
    assert spec
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    try:
        with importing_from(path.parent):
            # The loader would run stale bytecode, if the file was rewritten at its old size within a second.
            exec(compile(code, path, "exec"), vars(module))
    except BaseException:
        del sys.modules[name]
        raise
    return module
