"""The ten jokers, 0.0 to 0.9, and what they do to a row's end."""

from bullheads.engine.cards import Cards, NamedCard
from bullheads.text import Text


class Joker(NamedCard):
    __slots__ = ()
    names = tuple(f"0.{tenths}" for tenths in range(10))

    @property
    def label(self) -> Text:
        return Text("Joker %(card)s", card=self)

    @property
    def tenths(self) -> int:
        return int(self[-1])


JOKERS = {name: Joker(name) for name in Joker.names}


def end_in_tenths(row: Cards) -> int:
    """What a row's end is worth: its last number, and the jokers that follow it."""
    jokers = 0
    for card in reversed(row):
        if not isinstance(card, str):
            return 10 * int(card) + jokers
        jokers += Joker(card).tenths
    return jokers


def end_text(row: Cards) -> str:
    """The same as players write it: "87", or "88.4" after jokers."""
    whole, tenths = divmod(end_in_tenths(row), 10)
    return f"{whole}.{tenths}" if isinstance(row[-1], Joker) else str(whole)
