"""Lines from standard input, and what they ask for."""

import asyncio
import re
import sys
from contextlib import suppress
from difflib import get_close_matches
from threading import Thread

from bullheads.text import Text

ANYWHERE = {
    "coach": Text("the coach's advice"),
    "cards": Text("what each of your choices would do"),
    "table": Text("the rows and your hand"),
    "last": Text("the last turn"),
    "scores": Text("the scores"),
    "help": Text("this list"),
    "quit": Text("save the record and stop"),
}
HOSTED = {
    "say": Text("send the rest of the line to the chat"),
    "back": Text("take your seat back from a bot"),
    "resume": Text("end a pause"),
    "bot": Text("as host, add a bot"),
    "start": Text("as host, start the game or a rematch"),
}
_ALIASES = {
    "?": "help",
    "h": "help",
    "c": "coach",
    "q": "quit",
    "hint": "coach",
    "exit": "quit",
    "rematch": "start",
}
_HARMLESS = ("coach", "cards", "table", "last", "scores", "help")
_LONGEST_LINE = 4096


def number_in(line: str) -> str | None:
    """The number in `55`, `55.`, `play 55`, `take row 2` or `0,3`. A line of chat is never a move."""
    found = re.fullmatch(r"(?:(?:play|take|row|keep|draft|add|to|joker)\s*)*(\d*[.,]?\d+)[.!]?", line.lower())
    return found[1] if found else None


def command_in(word: str) -> str | None:
    """A typo is guessed at only where a wrong guess does no harm."""
    word = _ALIASES.get(word.lower(), word.lower())
    if word in ANYWHERE | HOSTED:
        return word
    return next(iter(get_close_matches(word, _HARMLESS, 1, 0.72)), None)


def next_line() -> asyncio.Future[str | None]:
    """None at the end of input. A daemon thread reads, so that a silent keyboard cannot hold up the exit."""
    loop = asyncio.get_running_loop()
    line: asyncio.Future[str | None] = loop.create_future()

    def read() -> None:
        text = None
        # Unbuffered, since Python aborts at exit if a thread holds the lock of standard input's buffer.
        with suppress(OSError, AttributeError), open(sys.stdin.fileno(), "rb", 0, closefd=False) as file:
            if data := file.readline(_LONGEST_LINE):
                text = data.decode(sys.stdin.encoding, "replace")
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(line.set_result, text)

    Thread(target=read, daemon=True).start()
    return line
