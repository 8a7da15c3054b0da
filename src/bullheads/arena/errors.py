"""What can stop a match."""

from bullheads.text import BullheadsError


class MatchStopped(BullheadsError):
    """The match cannot go on, but what has been played stands."""


class BotFailed(MatchStopped):
    """An outside bot could not start, crashed, hung or made no legal move."""

    last_lines: tuple[str, ...] = ()  # of its standard error
    position: str = ""  # as JSON, if it had been asked for a move


class CannotPlot(BullheadsError):
    """Matplotlib is missing, or the file cannot be written."""
