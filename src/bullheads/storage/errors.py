"""How storage fails."""

from bullheads.text import BullheadsError, Text


class BadDatabase(BullheadsError):
    """The database cannot be opened, or is not one that this release can use."""


class StorageUnavailable(BullheadsError):
    """The database cannot be reached or written just now."""


class Conflict(Exception):
    """A constraint refused a write, as when another server wrote the same entry first."""


def unreadable() -> StorageUnavailable:
    return StorageUnavailable(Text("The server cannot use its database just now. Try again in a moment."))
