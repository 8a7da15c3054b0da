"""What asking for a bot can fail with."""

from bullheads.text import BullheadsError


class UnknownBot(BullheadsError, ValueError):
    """No bot has that name, or its budget cannot be read."""
