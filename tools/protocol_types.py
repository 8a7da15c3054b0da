"""Writes the browser's types of a table's messages, from the Python ones. Run it before `tsc`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from importlib import import_module
from importlib.util import find_spec
from json import dumps
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from typing_extensions import is_typeddict

from bullheads.games import GAMES, felt
from bullheads.screens import messages
from bullheads.tables.state.play import MakeMove, NextMove

SCRIPTS = Path(__file__).parents[1] / "src/bullheads/web/static/js"
_HEADING = "// Written by tools/protocol_types.py from {}. See docs/protocol.md."
_PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", NoneType: "null", object: "unknown"}


def files() -> dict[Path, str]:
    """The table's own types, and those of each game that has a `messages` module."""
    shared = _declared(felt) | _declared(messages) | {"NextMove": NextMove, "MakeMove": MakeMove}
    written = {SCRIPTS / "protocol.d.ts": [_HEADING.format(messages.__name__), *_declarations(shared, {})]}
    for family in (game.variants[0].family for game in GAMES):
        if find_spec(name := f"bullheads.games.{family}.messages"):
            imports = 'import type * as table from "../../protocol.js";'
            own = _declarations(_declared(import_module(name)), shared)
            written[SCRIPTS / f"games/{family}/protocol.d.ts"] = [_HEADING.format(name), imports, *own]
    return {path: "\n\n".join(parts) + "\n" for path, parts in written.items()}


def _declared(module: ModuleType) -> dict[str, Any]:
    """Its TypedDicts and aliases."""
    aliases = set(module.__annotations__) - {"Fields"}
    return {
        name: value
        for name, value in vars(module).items()
        if name[0] != "_"
        and (name in aliases or (is_typeddict(value) and value.__module__ == module.__name__))
    }


def _declarations(types: dict[str, Any], shared: dict[str, Any]) -> Iterator[str]:
    """A game's type adds to the table's type of the same name."""
    names = [(f"table.{name}", kind) for name, kind in shared.items()] + list(types.items())
    for name, kind in types.items():
        if not is_typeddict(kind) and not is_dataclass(kind):
            spelled = _spelled(kind, [pair for pair in names if pair[0] != name])
            yield f"export type {name} = {f'table.{name} & ({spelled})' if name in shared else spelled};"
            continue
        lines = _fields(kind, names)
        if name in shared:
            extended = [(each, shared[each]) for each in types.keys() & shared.keys()]
            inherited = _fields(shared[name], names)
            lines += [line for line in _fields(shared[name], extended + names) if line not in inherited]
        base = f" extends table.{name}" if name in shared else ""
        yield "\n".join([f"export interface {name}{base} {{", *lines, "}"])


def _fields(kind: Any, names: list[tuple[str, Any]]) -> list[str]:
    if is_dataclass(kind):
        optional = {field.name for field in fields(kind) if field.default is not MISSING}
    else:
        optional = kind.__optional_keys__
    hints = get_type_hints(kind).items()
    return [f"  {name}{'?' * (name in optional)}: {_spelled(hint, names)};" for name, hint in hints]


def _spelled(hint: Any, names: list[tuple[str, Any]]) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if named := next((name for name, kind in names if kind == hint), None):
        return named
    if origin is Literal:
        return " | ".join(map(dumps, parts))
    spelled = [_spelled(part, names) for part in parts]
    if origin in (Union, UnionType):
        return " | ".join(spelled)
    if origin in (list, Sequence):
        return f"({spelled[0]})[]" if "|" in spelled[0] else f"{spelled[0]}[]"
    if origin in (dict, Mapping):
        return f"Record<{', '.join(spelled)}>"
    return _PLAIN[hint]


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
