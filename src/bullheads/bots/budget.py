"""How much a bot may search for one move."""

import re
import time
from dataclasses import dataclass
from typing import Self

from bullheads.bots.errors import UnknownBot
from bullheads.text import Text

MAX_GUESSES = 1_000_000
MAX_MILLISECONDS = 60_000
USUAL_GUESSES = 1000


@dataclass(frozen=True, slots=True)
class Budget:
    """Guesses at the hidden hands, which a seed makes repeatable, or a time. With neither, the least."""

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


class Rounds:
    """Hands out a budget in growing rounds of guesses. Its clock starts when it is made."""

    def __init__(self, budget: Budget, least: int = 8, most: int = 512) -> None:
        self._budget, self._least, self._most = budget, least, most
        self._deadline = time.perf_counter() + budget.seconds
        self._given, self._trials, self._began = 0, 0, 0.0

    @property
    def spent(self) -> float:
        """The share of the budget."""
        if self._budget.guesses:
            return min(self._given / self._budget.guesses, 1)
        left = self._deadline - time.perf_counter()
        return 1 - left / self._budget.seconds if left > 0 else 1

    def next(self, choices: int, cost: int = 1) -> int:
        """How many guesses to try that many choices on now, or 0. The first round is always given.

        Each counts as `cost` guesses.
        """
        guesses, now = min(max(self._given // 2, 4 * self._least), self._most), time.perf_counter()
        if self._budget.guesses:
            guesses = max(min(guesses, self._budget.guesses - self._given), 0)
        elif self._given:
            affordable = (self._deadline - now) * self._trials / max(now - self._began, 1e-7) / choices
            guesses = min(guesses, max(int(0.9 * affordable), 0))
            guesses = guesses if guesses > self._given / 32 or guesses == self._most else 0
        else:
            guesses, self._began = self._least, now
        if not self._given:
            guesses = max(guesses, cost)
        guesses -= guesses % cost
        self._given, self._trials = self._given + guesses, self._trials + guesses * choices
        return guesses // cost
