"""What can stop a match."""

from bullheads.text import BullheadsError


class MatchStopped(BullheadsError):
    """The match cannot go on, but what has been played stands."""


class CannotPlot(BullheadsError):
    """Matplotlib is missing, or the file cannot be written."""
