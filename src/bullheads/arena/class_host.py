"""The process that runs someone's bot class: `python -m bullheads.arena.class_host SOURCE CLASS`.

It reads pickles: a seed with which to make a new bot, or a view. It answers each with a line of JSON,
which holds `best` or `fault`.
"""

import importlib
import importlib.util
import inspect
import json
import os
import pickle
import random
import sys
import sysconfig
import traceback
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

import bullheads
from bullheads.arena.errors import BotFailed
from bullheads.engine.cards import as_card
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.formats.views import choice_data
from bullheads.processes import take_over_pipes
from bullheads.text import Text


def main(source: str, name: str) -> None:
    questions, answers = take_over_pipes()
    sys.path.insert(0, str(Path.cwd()))
    del sys.argv[1:]
    bot: Any = None
    while questions.peek(1):
        question = pickle.load(questions)
        answer: dict[str, object] = {"best": None}
        try:
            if isinstance(question, View):
                answer["best"] = _value(bot.choose(question), question)
            else:
                bot = _made(_load(source, name), question)
        except BaseException as error:  # `sys.exit` too
            answer = {"fault": str(error if isinstance(error, BotFailed) else _raised(error))}
        answers.write(f"{json.dumps(answer)}\n".encode())
        answers.flush()


@cache
def _load(source: str, name: str) -> Any:
    random.seed(0)  # for a module that draws numbers as it is imported
    found: Any = _from_file(source) if source.endswith(".py") else _from_path(source)
    for part in name.split("."):
        if not hasattr(found, part):
            raise BotFailed(Text("%(source)s has no class “%(name)s”.", source=source, name=name))
        found = getattr(found, part)
    return found


def _from_path(source: str) -> ModuleType:
    try:
        return importlib.import_module(source)
    except ModuleNotFoundError as error:
        if not f"{source}.".startswith(f"{error.name}."):
            raise  # it is the bot's own import that failed
        raise BotFailed(
            Text("There is no module “%(module)s”, in this folder or installed.", module=source)
        ) from None


def _from_file(source: str) -> ModuleType:
    path = Path(source).resolve()
    name = f"_bot_{path.stem}" if path.stem in sys.modules else path.stem
    spec = importlib.util.spec_from_file_location(name, path)
    if not (path.is_file() and spec and spec.loader):
        raise BotFailed(Text("There is no file %(path)s.", path=source))
    sys.path.insert(0, str(path.parent))  # as for a script, so that it finds its neighbours
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _made(kind: Any, seed: int) -> Any:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)
    arguments = {}
    with suppress(ValueError, TypeError):  # a constructor written in C may have no signature
        arguments = {"seed": seed} if "seed" in inspect.signature(kind).parameters else {}
    bot = kind(**arguments)
    if not callable(getattr(bot, "choose", None)):
        raise BotFailed(Text("It has no method choose(view)."))
    return bot


def _value(choice: object, view: View) -> object:
    """The choice as a program would give it. What can be none goes back as text, to be refused."""
    if isinstance(choice, Move) and choice.seat != view.seat:
        raise BotFailed(
            Text("It moved for seat %(other)s, but sits in seat %(own)s.", other=choice.seat, own=view.seat)
        )
    if isinstance(choice, Move) and choice.kind in view.rules.variant.moves:
        return choice_data(choice, view)
    return repr(choice)[:200] if (card := as_card(choice)) is None else card


def _raised(error: BaseException) -> Text:
    what = f"{type(error).__name__}: {str(error)[:400]}".removesuffix(": ")
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith(("<", f"{Path(bullheads.__file__).parent}{os.sep}"))
    ]
    # The author wants their own line, rather than one deep in a library that it called.
    libraries = (sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))
    frames = [frame for frame in frames if not frame.filename.startswith(libraries)] or frames
    if not frames:
        return Text("It raised %(error)s", error=what)
    return Text(
        "In %(file)s, line %(line)s, it raised %(error)s",
        file=frames[-1].filename,
        line=frames[-1].lineno,
        error=what,
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
