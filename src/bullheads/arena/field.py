"""A league's bots: what its folders stand for, and a short name for each."""

import ast
import os
import shutil
import sys
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bullheads.bots.errors import UnknownBot
from bullheads.bots.levels import TITLES
from bullheads.outside.making import Player, name_of
from bullheads.outside.names import is_python_file, outsider
from bullheads.text import Text

_NOBODYS = (".", "__", "~")  # how the files begin that systems, editors and Python leave behind


class Field(NamedTuple):
    bots: tuple[Player, ...]
    left_out: list[str]  # what else the folders hold, so that no one's work is overlooked unnoticed


def field_of(given: Iterable[Player]) -> Field:
    bots, left_out = list[Player](), list[str]()
    for each in given:
        # A folder that is named like a built-in bot can be given as `./expert`.
        if isinstance(each, str) and each not in TITLES and os.path.isdir(each):  # noqa: PTH112
            files, others = _in_folder(each)
            bots += files
            left_out += others
        else:
            bots.append(each)
    return Field(tuple(bots), left_out)


def check_present(bots: Iterable[Player]) -> None:
    """A slip in typing a path is no bot's fault, so it is refused and does not forfeit."""
    for name in bots:
        if not (isinstance(name, str) and (entrant := outsider(name))):
            continue
        if entrant.place and is_python_file(entrant.place[0]) and not Path(entrant.place[0]).exists():
            raise UnknownBot(Text("There is no file %(path)s.", path=entrant.place[0]))
        program = entrant.command.split()[0] if isinstance(entrant.command, str) else entrant.command[0]
        if not (entrant.place or name.startswith("exec:") or shutil.which(program.strip('"'))):
            raise UnknownBot(Text("“%(name)s” is no folder, no Python file and no program.", name=name))


def short_names(bots: Sequence[Player]) -> list[str]:
    """All different. A file keeps as many of its folders as tell it from others, and twins get numbers."""
    names = list(map(name_of, bots))
    paths = {name: _parts(bot) for name, bot in zip(names, bots, strict=True)}
    endings = Counter(ending for parts in paths.values() for ending in _endings(parts))
    short = {
        name: next((ending for ending in _endings(parts) if endings[ending] == 1), name)
        for name, parts in paths.items()
    }
    taken: dict[str, None] = {}
    for name in names:
        label, copies = short[name], 1
        while label in taken:
            copies += 1
            label = f"{short[name]} ({copies})"
        taken[label] = None
    return list(taken)


def _parts(bot: Player) -> tuple[str, ...]:
    entrant = outsider(bot) if isinstance(bot, str) else None
    return Path(entrant.name).parts if entrant and entrant.is_class else (name_of(bot),)


def _endings(parts: tuple[str, ...]) -> Iterator[str]:
    return (str(Path(*parts[-count:])) for count in range(1, len(parts) + 1))


def _in_folder(folder: str) -> tuple[list[str], list[str]]:
    """Its bots, and all else. A file that is no bot forfeits, unless another uses it as a helper."""
    try:
        entries = sorted(
            (each for each in os.scandir(folder) if not each.name.startswith(_NOBODYS)), key=_order
        )
    except OSError as error:
        raise UnknownBot(
            Text("The folder %(path)s cannot be read: %(reason)s.", path=folder, reason=error.strerror)
        ) from None
    code = {each.path: _nodes(each.path) for each in entries if is_python_file(each.name) and each.is_file()}
    used = {name for path, nodes in code.items() for name in _imports(nodes) if name != Path(path).stem}
    used -= sys.stdlib_module_names
    bots = [path for path, nodes in code.items() if Path(path).stem not in used or _has_bot(nodes)]
    if not bots and any(each.is_dir() for each in entries):
        raise UnknownBot(
            Text(
                "The folder %(path)s holds no bot. For those in its folders, give %(folders)s.",
                path=folder,
                folders=str(Path(folder, "*")) + os.sep,
            )
        )
    if not bots:
        raise UnknownBot(Text("The folder %(path)s holds no bot. Each is a .py file in it.", path=folder))
    return bots, [each.path for each in entries if each.path not in bots]


def _order(entry: os.DirEntry[str]) -> tuple[str, str]:
    """The same on every system, as a seed's schedule depends on it."""
    return entry.name.casefold(), entry.name


def _nodes(path: str) -> list[ast.AST]:
    """Its imports and classes. There are none if it is unreadable, which loading it will report."""
    with suppress(OSError, SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        nodes = ast.walk(ast.parse(Path(path).read_bytes()))
        return [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom | ast.ClassDef)]
    return []


def _imports(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def _has_bot(nodes: Iterable[ast.AST]) -> bool:
    members = (member for node in nodes if isinstance(node, ast.ClassDef) for member in node.body)
    return any(
        isinstance(member, ast.FunctionDef) and member.name == "choose" and not _is_abstract(member)
        for member in members
    )


def _is_abstract(method: ast.FunctionDef) -> bool:
    """As in a base class that a teacher hands out, where it returns nothing."""
    return not any(isinstance(node, ast.Return) and node.value for node in ast.walk(method))
