"""Cards, and the decks that say what each one costs."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Self, TypeAlias

from bullheads.engine.whole_numbers import whole_number
from bullheads.text import Plural, Text


class NamedCard(str):
    """A card that is its text, as in a record, and sorts below every number. A subclass lists its names."""

    __slots__ = ()
    names: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls) -> None:
        _NAMED.update((name, cls(name)) for name in cls.names)

    def __new__(cls, text: str) -> Self:
        if text not in cls.names:
            raise ValueError(f"A {cls.__name__.lower()} is one of {', '.join(cls.names)}, not {text!r}.")
        return super().__new__(cls, text)

    @property
    def label(self) -> Text | str:
        """As it is read out."""
        return self

    def __lt__(self, other: int | str) -> bool:
        return not isinstance(other, str) or str.__lt__(self, other)

    def __le__(self, other: int | str) -> bool:
        return self == other or self < other

    def __gt__(self, other: int | str) -> bool:
        return not self <= other

    def __ge__(self, other: int | str) -> bool:
        return not self < other


_NAMED: dict[str, NamedCard] = {}

Card: TypeAlias = int | NamedCard
Cards: TypeAlias = tuple[Card, ...]
Face: TypeAlias = tuple[int, str]  # bulls and colour


def as_card(value: object) -> Card | None:
    """A plain `int` or a named card, or else None. The float 0.0 is a name that has lost its quotes."""
    if isinstance(value, str):
        return _NAMED.get(value)
    return None if isinstance(value, float) and not value else whole_number(value)


def counted_cards(count: int) -> Text:
    return Plural("%(num)s card", "%(num)s cards", count)


def without(cards: Cards, card: Card) -> Cards:
    rest = [*cards]
    if card in rest:
        rest.remove(card)
    return tuple(rest)


@dataclass(frozen=True, slots=True)
class Deck:
    """The cards from 1 to `size` and any named ones, with their bulls and colours."""

    size: int
    _face: Callable[[Card], Face] = field(repr=False)
    named: tuple[NamedCard, ...] = ()
    extras: tuple[NamedCard, ...] = ()  # each player has their own, so they are not among its `cards`
    cards: Cards = field(init=False, repr=False, compare=False)  # from the lowest to the highest
    _bulls: Mapping[Card, int] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", (*self.named, *range(1, self.size + 1)))
        bulls = {card: self._face(card)[0] for card in (*self.extras, *self.cards)}
        object.__setattr__(self, "_bulls", bulls)

    def __contains__(self, value: object) -> bool:
        return (card := as_card(value)) in self._bulls and card not in self.extras

    def up_to(self, size: int) -> Self:
        return type(self)(size, self._face, self.named, self.extras)

    def bulls(self, cards: Card | Iterable[Card]) -> int:
        """The bulls on one card, or on several together."""
        if isinstance(cards, tuple) or (isinstance(cards, Iterable) and not isinstance(cards, str)):
            return sum(map(self._bulls.__getitem__, cards))
        return self._bulls[cards]

    def colour(self, card: Card) -> str:
        return self._face(card)[1]

    def lacks(self, value: object) -> Text:
        """Says that this is none of its cards."""
        facts = {"card": value, "high": self.size}
        if self.named:
            return Text(
                '%(card).40r is not a card from 1 to %(high)s, or from "%(first)s" to "%(last)s".',
                first=self.named[0],
                last=self.named[-1],
                **facts,
            )
        return Text("%(card).40r is not a card from 1 to %(high)s.", **facts)
