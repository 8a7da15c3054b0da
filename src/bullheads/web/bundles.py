"""A script or a style sheet with all that it imports, in one text.

Over HTTP/1.1 a browser fetches six files in each round trip, and a table has about seventy.
"""

import posixpath
import re
from collections.abc import Callable, Collection
from graphlib import TopologicalSorter
from typing import TypeAlias

Read: TypeAlias = Callable[[str], str]  # a file's text, by its path

_SHEET_IMPORT_OR_URL = re.compile(
    r'^@import "(?P<sheet>.+)";$|url\("(?P<url>(?!data:|#).+?)"\)', re.MULTILINE
)
_IMPORT = re.compile(
    r'^import (?:(?:\* as (?P<all>\w+)|(?P<some>\{[^}]*\})) from )?"(?P<path>\..+)";$', re.MULTILINE
)
_EXPORT = re.compile(
    r"^export (?=(?:async function|function|class|const) (?P<one>\w+)|const \{(?P<some>[\w, ]+)\} =)",
    re.MULTILINE,
)
_DEFAULT = re.compile(r"^export default ", re.MULTILINE)
_ANY_OTHER = re.compile(r"^(?:import|export) .*", re.MULTILINE)


class CannotBundle(Exception):
    """A script imports or exports in a way that would mean something else in a bundle."""


def sheet_bundle(path: str, read: Read) -> str:
    """Each `@import` gives way to its sheet, whose pictures keep their addresses."""

    def inlined(part: str) -> str:
        def replaced(found: re.Match[str]) -> str:
            if found["sheet"]:
                return inlined(_beside(part, found["sheet"]))
            return f'url("{posixpath.relpath(_beside(part, found["url"]), posixpath.dirname(path))}")'

        return _SHEET_IMPORT_OR_URL.sub(replaced, read(part))

    return inlined(path)


def modules_of(path: str, read: Read) -> list[str]:
    """That module and all that it imports, in the order in which a browser would run them."""
    imports: dict[str, list[str]] = {}
    ordered = []

    def visit(module: str) -> None:
        if module not in imports:
            imports[module] = [_beside(module, found["path"]) for found in _IMPORT.finditer(read(module))]
            for imported in imports[module]:
                visit(imported)
            ordered.append(module)

    visit(path)
    TopologicalSorter(imports).prepare()  # raises an error that names any cycle
    return ordered


def script_bundle(path: str, read: Read, loaded: Collection[str] = ()) -> str:
    """Each module becomes a function that returns its exports. Those that are `loaded` already are left out.

    The bundles of a page share what has run, so a module that is in two of them runs once. `import()` gets
    only the default export.
    """
    parts = ["const $modules = (globalThis.bullheadsModules ??= {});"]
    for module in modules_of(path, read):
        if module not in loaded:
            parts.append(f'$modules["{module}"] ??= (() => {{\n{_as_function(module, read(module))}\n}})();')
    parts.append(f'export default $modules["{path}"].default;')
    return "\n\n".join(parts)


def _as_function(path: str, source: str) -> str:
    def taken(found: re.Match[str]) -> str:
        names = found["all"] or (found["some"] or "").replace(" as ", ": ")
        return f'const {names} = $modules["{_beside(path, found["path"])}"];' if names else ""

    body, defaults = _DEFAULT.subn("const $default = ", _EXPORT.sub("", _IMPORT.sub(taken, source)))
    if other := _ANY_OTHER.search(body):
        raise CannotBundle(
            f"{path} has `{other[0]}`. Import with braces or `* as`, "
            "and put `export` before a function, a class or a `const`."
        )
    exports = _exported(source) + ["default: $default"] * defaults
    return f"{body}return {{ {', '.join(exports)} }};"


def _exported(source: str) -> list[str]:
    return [
        name
        for found in _EXPORT.finditer(source)
        for name in re.findall(r"\w+", found["one"] or found["some"])
    ]


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
