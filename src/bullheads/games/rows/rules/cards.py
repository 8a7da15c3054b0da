"""Cards, and the decks that say what each one costs."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self, TypeAlias

from bullheads.engine.whole_numbers import whole_number
from bullheads.games.rows.rules.jokers import JOKERS, Joker
from bullheads.text import Text

Card: TypeAlias = int | Joker
Cards: TypeAlias = tuple[Card, ...]
Face: TypeAlias = tuple[int, str]  # bulls and colour

_JOKER_FACE = (1, "orange")


def as_card(value: object) -> Card | None:
    """A plain `int` or a `Joker`, or else None. The float 0.0 is a joker that has lost its quotes."""
    if isinstance(value, str):
        return JOKERS.get(value)
    return None if isinstance(value, float) and not value else whole_number(value)


@dataclass(frozen=True, slots=True)
class Deck:
    """The cards from 1 to `size` and any jokers, with their bulls and colours."""

    size: int
    _face: Callable[[int], Face] = field(repr=False)
    jokers: tuple[Joker, ...] = ()
    _bulls: Mapping[Card, int] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        bulls: dict[Card, int] = dict.fromkeys(self.jokers, _JOKER_FACE[0])
        bulls.update((card, self._face(card)[0]) for card in range(1, self.size + 1))
        object.__setattr__(self, "_bulls", bulls)

    @property
    def cards(self) -> Cards:
        """From the lowest to the highest."""
        return tuple(self._bulls)

    def __contains__(self, value: object) -> bool:
        return as_card(value) in self._bulls

    def up_to(self, size: int) -> Self:
        return type(self)(size, self._face, self.jokers)

    def bulls(self, cards: Card | Iterable[Card]) -> int:
        """The bulls on one card, or on several together."""
        if isinstance(cards, tuple) or (isinstance(cards, Iterable) and not isinstance(cards, str)):
            return sum(map(self._bulls.__getitem__, cards))
        return self._bulls[cards]

    def colour(self, card: Card) -> str:
        return (_JOKER_FACE if isinstance(card, str) else self._face(card))[1]

    def lacks(self, value: object) -> Text:
        """Says that this is none of its cards."""
        facts = {"card": value, "high": self.size}
        if self.jokers:
            return Text('%(card).40r is not a card from 1 to %(high)s, or from "0.0" to "0.9".', **facts)
        return Text("%(card).40r is not a card from 1 to %(high)s.", **facts)


def _classic_face(card: int) -> Face:
    if card == 55:
        return 7, "yellow"
    if card % 11 == 0:
        return 5, "red"
    if card % 10 == 0:
        return 3, "green"
    if card % 5 == 0:
        return 2, "blue"
    return 1, "grey"


def _take_a_number_face(card: int) -> Face:
    if card == 55:
        return 7, "red"
    if card % 11 == 0:
        return 5, "green"
    if card % 10 == 0:
        return 3, "yellow"
    if card % 10 in (2, 5, 8):
        return 2, "purple"
    return 1, "blue"


CLASSIC_DECK = Deck(104, _classic_face)
TAKE_A_NUMBER_DECK = Deck(100, _take_a_number_face)
JOKER_DECK = Deck(104, _classic_face, tuple(JOKERS.values()))
