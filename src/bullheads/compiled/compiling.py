"""How kernels are compiled.

This module, `vectors` and `dense` use parts of Numba that it does not promise to keep, and has no public
match for. So `pyproject.toml` allows only the versions that were tested.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
from numba import config, njit
from numba.core import event
from numba.extending import register_jitable

from bullheads.compiled.cache import folder_for

F = TypeVar("F", bound=Callable[..., Any])

# Without reference counts, which otherwise cost more than the game does. So kernels allocate nothing.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}


def kernel(function: F) -> F:
    """A function that Python calls. Its machine code is kept on disk."""
    settings: Any = config
    folder = folder_for(Path(function.__code__.co_filename).parent)
    usual, settings.CACHE_DIR = settings.CACHE_DIR, str(folder)
    try:
        return cast(F, njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # nowhere to write
        return cast(F, njit(**_OPTIONS)(function))
    finally:
        settings.CACHE_DIR = usual


def part(function: F) -> F:
    """A function that kernels call."""
    return cast(F, njit(no_cfunc_wrapper=True, **_OPTIONS)(function))


def inlined(function: F) -> F:
    """A part that is compiled into each caller, where constant arguments can settle its branches."""
    return cast(F, njit(no_cfunc_wrapper=True, forceinline=True, **_OPTIONS)(function))


def spliced(function: F) -> F:
    """A short part that calls large ones. Compiled by itself, it would compile all of those once more."""
    return cast(F, njit(inline="always", **_OPTIONS)(function))


def summing(function: F) -> F:
    """An inlined part whose sums may be made in any order, which lets them be vector code."""
    options = {**_OPTIONS, "fastmath": {"reassoc", "contract", "nsz"}}
    return cast(F, njit(no_cfunc_wrapper=True, forceinline=True, **options)(function))


@register_jitable(forceinline=True)  # type: ignore[untyped-decorator]
def _widened(value: int) -> np.int64:
    return np.int64(value)


# A number to pass to a part. For each plain constant, and each narrower type, Numba would compile it again.
number = cast(Callable[[int], int], _widened)


@contextmanager
def on_compiling(tell: Callable[[], object]) -> Iterator[None]:
    """Call `tell` once, as soon as a kernel is not found on the disk."""
    untold = [tell]

    class Listener(event.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            if untold:
                untold.pop()()

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Listener()):
        yield
