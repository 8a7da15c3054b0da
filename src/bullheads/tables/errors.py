"""What a table refuses."""

from bullheads.text import BullheadsError, Text


class Refused(BullheadsError):
    """A request that this person may not make, or not now."""


class PasswordNeeded(Refused):
    """Opening a table or a club takes the operator's password, and it was not given or is wrong."""


class LateMove(Refused):
    """A move for a turn that is not the one in play."""


class TurnedBack(Refused):
    """A legal move that is not the one which the lesson asks for."""


class NoSuchTable(Refused):
    """No table has that code."""


class NoSuchClub(Refused):
    """No club has that link."""


class AwaitingApproval(Refused):
    """A newcomer to a club, whose request is now with its hosts."""


class OverLimit(Refused):
    """More than a stated limit allows."""


class WorkFailed(BullheadsError):
    """A worker process ended in the middle of a job."""


def for_one_only() -> Refused:
    return Refused(Text("This table is for one player only. You can get your own from the first page."))


def sealed() -> Refused:
    return Refused(Text("Other tables are still playing these cards. This opens when the round is over."))
