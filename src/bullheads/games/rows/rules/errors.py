"""The illegal moves that only the row games have."""

from bullheads.engine.errors import IllegalMove


class NoSuchRow(IllegalMove):
    """The chosen row is not on the table."""


class NotOnOffer(IllegalMove):
    """The card is not among those left to draft."""


class CannotKeep(IllegalMove):
    """The card is not one of those that may be kept."""
