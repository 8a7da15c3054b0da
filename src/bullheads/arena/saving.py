"""Writing the files that a match or a league was asked for."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bullheads.arena.errors import CannotSave
from bullheads.text import Text


@contextmanager
def saving(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = Text("%(place)s cannot be written: %(reason)s.", place=path, reason=error.strerror)
        raise CannotSave(cause) from None


def check_writable(path: Path) -> None:
    """Refuse now what would otherwise fail after a long match."""
    with saving(path):
        is_new = not path.exists()
        path.open("ab").close()
        if is_new:
            path.resolve().unlink()
