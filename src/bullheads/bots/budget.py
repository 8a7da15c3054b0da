"""How much a bot may search for one move."""

import re
from dataclasses import dataclass
from typing import Self

from bullheads.bots.errors import UnknownBot
from bullheads.text import Text

MAX_GUESSES = 1_000_000
MAX_MILLISECONDS = 60_000


@dataclass(frozen=True, slots=True)
class Budget:
    """Guesses at the hidden hands, which a seed makes repeatable, or else a time."""

    guesses: int = 0
    seconds: float = 0.0

    @classmethod
    def parse(cls, text: str) -> Self:
        match = re.fullmatch(r"([1-9][0-9]{0,8})(ms)?", text)
        if not match or int(match[1]) > (MAX_MILLISECONDS if match[2] else MAX_GUESSES):
            raise UnknownBot(
                Text(
                    "A budget is 1 to %(guesses)s guesses, or 1ms to %(time)sms, not %(budget).40r.",
                    guesses=MAX_GUESSES,
                    time=MAX_MILLISECONDS,
                    budget=text,
                )
            )
        return cls(seconds=int(match[1]) / 1000) if match[2] else cls(guesses=int(match[1]))
