"""Where compiled code is kept, and for how long."""

import hashlib
import os
import re
import shutil
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

KEPT_SECONDS = 30 * 24 * 3600  # after the last use, as several installs may share the cache

_PACKAGE = Path(__file__).parent.parent
_FOLDER = re.compile(r"[0-9a-f]{16}")
_NUMBAS_OWN = re.compile(r"\w+_[0-9a-f]{40}(/[^/]+\.nb[ic])?")
_in_use: set[Path] = set()


@cache
def folder_for(home: Path) -> Path:
    """One for each state of the source: Numba itself notices a change only in a kernel's own file."""
    # The networks call the simulator, and anything else may call both.
    simulator, networks = _PACKAGE / "games/rows/sim", _PACKAGE / "games/rows/bots/expert"
    folders = {_PACKAGE / "compiled", simulator, *(() if home == simulator else (networks, home))}
    sources = sorted(path for folder in folders for path in folder.glob("*.py"))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    root = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("bullheads", appauthor=False))
    _in_use.add(root / digest)
    note_use()
    _remove_unused(root)
    return root / digest


def note_use() -> None:
    """Keep other installs from removing this one's code. A process that runs for days calls it again."""
    for folder in _in_use:
        with suppress(OSError):  # not made yet, or read-only
            os.utime(folder)


def _remove_unused(root: Path) -> None:
    with suppress(OSError):
        for folder in root.iterdir():
            if _FOLDER.fullmatch(folder.name) and folder not in _in_use and _is_unused_code(folder):
                shutil.rmtree(folder, ignore_errors=True)


def _is_unused_code(folder: Path) -> bool:
    """`NUMBA_CACHE_DIR` may name any folder, so one that holds anything else is left alone."""
    since = time.time() - KEPT_SECONDS
    if folder.is_symlink() or folder.stat().st_mtime > since:
        return False
    inside = list(folder.rglob("*"))
    compiled = bool(inside) and all(_NUMBAS_OWN.fullmatch(p.relative_to(folder).as_posix()) for p in inside)
    # An install that does not note its use still reads its files.
    return compiled and all(path.stat().st_atime < since for path in inside if path.is_file())
