"""Libraries that only some users install."""

from collections.abc import Iterator
from contextlib import contextmanager

from bullheads.text import BullheadsError, Text


class MissingExtra(BullheadsError, ImportError):
    """A feature needs libraries that were not installed."""


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Around the imports of an extra's libraries."""
    try:
        yield
    except ImportError as error:
        raise MissingExtra(
            Text(
                'This needs the extra “%(extra)s”. In a clone of Bullheads, run: pip install ".[%(extra)s]"',
                extra=extra,
            )
        ) from error
