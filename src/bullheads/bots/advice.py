"""What a searching bot expects of each move."""

from dataclasses import dataclass
from math import sqrt
from typing import Protocol, Self, runtime_checkable

from bullheads.engine.cards import Card
from bullheads.engine.view import View


@dataclass(frozen=True, slots=True)
class Estimate:
    move: Card  # a card or a row
    bulls: float  # in the rest of the deal
    error: float  # of `bulls`, from the number of guesses
    lead: float
    take_chance: float  # in this turn

    @classmethod
    def _of(cls, move: Card, guesses: int, bulls: float, squares: float, lead: float, takes: float) -> Self:
        """From sums over the guesses."""
        error = sqrt(max(squares - bulls**2 / guesses, 0) / max(guesses - 1, 1) / guesses)
        return cls(move, float(bulls / guesses), error, float(lead / guesses), float(takes / guesses))


@runtime_checkable
class Adviser(Protocol):
    def advise(self, view: View) -> list[Estimate]:
        """An estimate for each of `view.choices`, best first."""
        ...
