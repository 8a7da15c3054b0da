"""The ten jokers, 0.0 to 0.9."""

from collections.abc import Mapping
from typing import Self

_TEXTS = tuple(f"0.{tenths}" for tenths in range(10))


class Joker(str):
    """A joker is its text, such as "0.3", as in a record. It sorts below every number."""

    __slots__ = ()

    def __new__(cls, text: str) -> Self:
        if text not in _TEXTS:
            raise ValueError(f"A joker is one of '0.0' to '0.9', not {text!r}.")
        return super().__new__(cls, text)

    @property
    def tenths(self) -> int:
        return int(self[-1])

    def __lt__(self, other: int | str) -> bool:
        return not isinstance(other, str) or str.__lt__(self, other)

    def __le__(self, other: int | str) -> bool:
        return self == other or self < other

    def __gt__(self, other: int | str) -> bool:
        return not self <= other

    def __ge__(self, other: int | str) -> bool:
        return not self < other


JOKERS: Mapping[str, Joker] = {text: Joker(text) for text in _TEXTS}
