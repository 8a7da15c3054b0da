"""What a bot of your own can fail with."""

from bullheads.output.plain import plain
from bullheads.text import BullheadsError, Text


class BotFailed(BullheadsError):
    """An outside bot could not start, crashed, hung or made no legal move."""

    last_lines: tuple[str, ...] = ()  # of its standard error
    position: str = ""  # as JSON, if it had been asked for a move

    def lines(self) -> list[str]:
        """All that its author needs, fit to be printed."""
        lines = [plain(str(self.text))]
        if self.last_lines:
            lines.append(str(Text("Its standard error ended with:")))
            lines += [f"  {plain(line)}" for line in self.last_lines]
        if self.position:
            lines += [str(Text("The position was:")), self.position]  # whole, so that it can be fed back
        return lines


def failure_of(name: str, cause: Text) -> BotFailed:
    return BotFailed(Text("The bot “%(bot)s” failed. %(cause)s", bot=name, cause=cause))
