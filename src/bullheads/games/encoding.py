"""A game as a learner gets it: numbered actions, and observations."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from bullheads.engine.cards import Card, Cards
from bullheads.engine.errors import MalformedMove
from bullheads.engine.moves import Move
from bullheads.engine.rules import Rules
from bullheads.engine.view import View
from bullheads.text import Text

HIGHEST = 20_000  # a larger total counts as this

Array: TypeAlias = NDArray[Any]
Numbers: TypeAlias = Mapping[str, Sequence[int]]  # by the name of a part, whose other places are 0
T = TypeVar("T")


class Part(NamedTuple):
    size: int
    highest: int
    lowest: int = 0


def layout_of(parts: Mapping[str, Part]) -> Mapping[str, slice]:
    starts = tuple(accumulate((part.size for part in parts.values()), initial=0))
    return MappingProxyType(dict(zip(parts, map(slice, starts, starts[1:]), strict=False)))


class Encoding(ABC):
    """Trained networks depend on its numbers, so they never change."""

    actions: int  # how many there are; the last is to wait
    parts: Mapping[str, Part]  # of an observation, in order
    cards: Cards  # in the order of their places in an observation

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def action_of(self, move: Move) -> int: ...

    @abstractmethod
    def action_name(self, action: int) -> str: ...

    @abstractmethod
    def numbers(self, view: View, seat: int) -> Numbers:
        """What the seat knows."""

    @property
    @abstractmethod
    def most_moves(self) -> int:
        """No deal has more."""

    @property
    def most_points(self) -> int:
        """No two scores in a deal are further apart."""
        return sum(abs(self.rules.deck.bulls(card)) for card in self.rules.deck.cards)

    @property
    def wait(self) -> int:
        return self.actions - 1

    @cached_property
    def layout(self) -> Mapping[str, slice]:
        return layout_of(self.parts)

    @cached_property
    def highs(self) -> Array:
        """The highest that each number of an observation can be."""
        return np.array([part.highest for part in self.parts.values() for _ in range(part.size)], np.int16)

    @property
    def lows(self) -> Array:
        return np.array([part.lowest for part in self.parts.values() for _ in range(part.size)], np.int16)

    def observe(self, view: View) -> Array:
        if view.seat is None:
            raise ValueError("A watcher has no observation.")
        observation = np.zeros_like(self.highs)
        for name, numbers in self.numbers(view, view.seat).items():
            observation[self.layout[name]][: len(numbers)] = numbers
        return observation

    def by_card(self, numbers: Mapping[Card, int]) -> list[int]:
        return [numbers.get(card, 0) for card in self.cards]

    def marking(self, cards: Iterable[Card]) -> list[int]:
        return self.by_card(dict.fromkeys(cards, 1))

    def common_numbers(self, view: View, seat: int) -> Numbers:
        """The parts that every game has."""
        known = enumerate(clockwise(view.known, seat), 1)
        return {
            "hand": self.marking(view.hand),
            "unseen": self.marking(view.unseen),
            "holder": self.by_card({card: holder for holder, cards in known for card in cards}),
            "scores": clockwise(view.scores, seat),
            "totals": [max(-HIGHEST, min(total, HIGHEST)) for total in clockwise(view.totals, seat)],
            "hand_sizes": clockwise(view.hand_sizes, seat),
            "turn": [view.turn],
            "deal": [min(view.deal_number, HIGHEST)],
            **self.setup_numbers(),
        }

    def setup_numbers(self) -> Numbers:
        """The last parts, which follow from the rules alone."""
        return {"players": [self.rules.players], "deals": [self.rules.deals or 0]}

    def no_action(self, move: Move) -> MalformedMove:
        return MalformedMove(
            Text("%(game)s has no move %(move).80r.", game=self.rules.variant.title, move=move)
        )


def clockwise(by_seat: Sequence[T], seat: int) -> list[T]:
    """That seat's first."""
    return [*by_seat[seat:], *by_seat[:seat]]
