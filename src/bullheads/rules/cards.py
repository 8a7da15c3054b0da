"""Cards, and the decks that say what each one costs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Self, TypeAlias

Card: TypeAlias = int
Cards: TypeAlias = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Deck:
    """The cards from 1 to `size`, with their bulls and colours."""

    size: int
    _bulls: tuple[int, ...] = field(repr=False)
    _colours: tuple[str, ...] = field(repr=False)

    @classmethod
    def _painted(cls, size: int, face: Callable[[Card], tuple[int, str]]) -> Self:
        faces = [(0, ""), *map(face, range(1, size + 1))]
        return cls(size, tuple(bulls for bulls, _ in faces), tuple(colour for _, colour in faces))

    @property
    def cards(self) -> range:
        return range(1, self.size + 1)

    def bulls(self, cards: Card | Iterable[Card]) -> int:
        """The bulls on one card, or on several together."""
        if isinstance(cards, Iterable):
            return sum(map(self._bulls.__getitem__, cards))
        return self._bulls[cards]

    def colour(self, card: Card) -> str:
        return self._colours[card]


def _classic_face(card: Card) -> tuple[int, str]:
    if card == 55:
        return 7, "yellow"
    if card % 11 == 0:
        return 5, "red"
    if card % 10 == 0:
        return 3, "green"
    if card % 5 == 0:
        return 2, "blue"
    return 1, "grey"


def _take_a_number_face(card: Card) -> tuple[int, str]:
    if card == 55:
        return 7, "red"
    if card % 11 == 0:
        return 5, "green"
    if card % 10 == 0:
        return 3, "yellow"
    if card % 10 in (2, 5, 8):
        return 2, "purple"
    return 1, "blue"


CLASSIC_DECK = Deck._painted(104, _classic_face)
TAKE_A_NUMBER_DECK = Deck._painted(100, _take_a_number_face)
