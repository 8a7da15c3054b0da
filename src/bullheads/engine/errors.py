"""What the rules refuse, one class for each cause."""

from bullheads.text import BullheadsError


class InvalidSetup(BullheadsError, ValueError):
    """An unknown variant, a bad option or an impossible number of players."""


class InvalidDeal(BullheadsError, ValueError):
    """Cards that this game cannot have dealt, or a deal when none is due."""


class InvalidRecord(BullheadsError, ValueError):
    """A game record that cannot be read or replayed."""


class InvalidPosition(BullheadsError, ValueError):
    """A position that cannot be read, or that no game could reach."""


class MalformedMove(BullheadsError, ValueError):
    """Something that is no move in any position."""


class IllegalMove(BullheadsError, ValueError):
    """A well-formed move that this position does not allow."""


class OutOfTurn(IllegalMove):
    """The seat owes no move, or a move of another kind."""


class CardNotInHand(IllegalMove):
    """The seat does not hold the card it tried to play."""
