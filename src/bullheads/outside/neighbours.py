"""What a bot's file imports: the standard library first, then the files beside it, and then all else."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

_NEVER_REPLACED = sys.stdlib_module_names | {"__main__", "bullheads"}
_searched: set[str] = set()


def search_in(folder: Path, *, first: bool = False) -> None:
    """Unless `first`, after the standard library, which a classmate's `statistics.py` must not replace."""
    if (entry := str(folder)) in sys.path:
        if entry not in _searched or first:
            return
        sys.path.remove(entry)
    later = (place for place, each in enumerate(sys.path) if each in _searched or each.endswith("-packages"))
    sys.path.insert(0 if first else next(later, len(sys.path)), entry)
    if not first:
        _searched.add(entry)


@contextmanager
def importing_from(folder: Path) -> Iterator[None]:
    """Meanwhile `import util` gives this folder's, even if another bot or the caller has a `util.py` too."""
    search_in(folder)  # for what it imports later
    finder = _Finder(folder)
    names = {name for name in sys.modules.copy() if "." not in name and finder.has_another(name)}
    others = {name: sys.modules.pop(name) for name in _loaded_under(names)}
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        for name in _loaded_under(names):
            del sys.modules[name]
        sys.modules.update(others)


def _loaded_under(names: set[str]) -> list[str]:
    return [name for name in sys.modules.copy() if name.partition(".")[0] in names]


@dataclass(frozen=True)
class _Finder:
    folder: Path

    def find_spec(self, name: str, path: object = None, _target: object = None) -> ModuleSpec | None:
        own = None if path else self._own(name)
        return own if own and own.origin else None  # a mere folder must not hide a library

    def has_another(self, name: str) -> bool:
        """Whether the folder has a module of this name that is not the loaded one. Libraries stay."""
        if not (own := self._own(name)):
            return False
        file = getattr(sys.modules.get(name), "__file__", None)
        if not (file and own.origin):
            return not file
        return "-packages" not in file and Path(file).resolve() != Path(own.origin).resolve()

    def _own(self, name: str) -> ModuleSpec | None:
        return None if name in _NEVER_REPLACED else PathFinder.find_spec(name, [str(self.folder)])
