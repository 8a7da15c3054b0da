"""What a bot of your own can fail with."""

from bullheads.text import BullheadsError, Text


class BotFailed(BullheadsError):
    """An outside bot could not start, crashed, hung or made no legal move."""

    last_lines: tuple[str, ...] = ()  # of its standard error
    position: str = ""  # as JSON, if it had been asked for a move


def failure_of(name: str, cause: Text) -> BotFailed:
    return BotFailed(Text("The bot “%(bot)s” failed. %(cause)s", bot=name, cause=cause))
