"""How kernels are compiled and cached."""

import hashlib
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
from numba import config, njit
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])

# Without reference counts, which otherwise cost more than the game does. So kernels allocate nothing.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}


@cache
def _cache_folder(home: Path) -> str:
    """One for each state of the source: Numba itself notices a change only in a kernel's own file."""
    package = Path(__file__).parent.parent
    # The networks call the simulator, and anything else may call both.
    folders = {package / "sim", home} | (set() if home == package / "sim" else {package / "bots" / "expert"})
    sources = sorted(path for folder in folders for path in folder.glob("*.py"))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    return str(
        Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("bullheads", appauthor=False), digest)
    )


def kernel(function: F) -> F:
    """A function that Python calls. Its machine code is kept on disk."""
    settings: Any = config
    usual, settings.CACHE_DIR = settings.CACHE_DIR, _cache_folder(Path(function.__code__.co_filename).parent)
    try:
        return cast(F, njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # nowhere to write
        return cast(F, njit(**_OPTIONS)(function))
    finally:
        settings.CACHE_DIR = usual


def part(function: F) -> F:
    """A function that kernels call."""
    return cast(F, njit(no_cfunc_wrapper=True, **_OPTIONS)(function))


def number(value: int) -> int:
    """A constant to pass to a part. For each plain `int`, Numba would compile that part once more."""
    return cast(int, np.int64(value))
