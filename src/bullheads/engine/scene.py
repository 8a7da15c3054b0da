"""A view as things to draw and things to choose, so that a screen needs to know no game."""

from dataclasses import dataclass

from bullheads.engine.cards import Cards
from bullheads.engine.moves import Move
from bullheads.text import Text


@dataclass(frozen=True, slots=True)
class Zone:
    """A place where cards lie."""

    kind: str  # such as "row" or "pile"; the viewer's own cards are the "hand"
    label: Text
    cards: Cards = ()  # face up
    hidden: int = 0  # cards that lie face down, or under those
    free: int = 0  # empty places
    seat: int | None = None  # whose it is, or None in the middle
    note: Text | None = None


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move
    label: Text  # such as "Take row 2, 5 bulls"
    preview: Text | None = None  # what would come of it
    zone: int | None = None  # the index of the zone that it goes to or takes
    takes: bool = False


@dataclass(frozen=True, slots=True)
class Scene:
    zones: tuple[Zone, ...]
    choices: tuple[Choice, ...] = ()  # the legal moves, or those that could replace a secret pick
    prompt: Text | None = None
    note: Text | None = None  # how the cards come to lie as they do, where that needs saying
