"""What can stop a match."""

from bullheads.text import BullheadsError


class MatchStopped(BullheadsError):
    """The match cannot go on, but what has been played stands."""


class CannotSave(BullheadsError):
    """A plot, a table or a record cannot be written where it was asked for."""
