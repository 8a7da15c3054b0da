"""What a searching bot expects of each move."""

from dataclasses import dataclass
from math import sqrt
from typing import Protocol, Self, TypeAlias, runtime_checkable

from bullheads.rules.cards import Card
from bullheads.rules.view import View

Belief: TypeAlias = tuple[float, ...]  # the share of a seat's opponents who play in each style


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


@dataclass(frozen=True, slots=True)
class Verdict:
    """A move that was made, beside the best one."""

    best: Card
    bulls: float  # more than the best would have brought
    loss: float  # of lead
    error: float  # of `loss`


@runtime_checkable
class Adviser(Protocol):
    def advise(self, view: View) -> list[Estimate]:
        """An estimate for each of `view.choices`, best first."""
        ...
