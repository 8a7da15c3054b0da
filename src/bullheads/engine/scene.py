"""A view as things to draw and things to choose, so that a screen needs to know no game."""

from dataclasses import dataclass
from typing import NamedTuple

from bullheads.engine.cards import Card, Cards
from bullheads.engine.moves import Move
from bullheads.text import Text


@dataclass(frozen=True, slots=True)
class Zone:
    """A place where cards lie.

    Screens know four kinds: the viewer's "hand", the hand "held" by another seat, a card that is "shown" and
    yet to be placed, and a "pool" that all choose from. A game names any others, such as "row" or "pile".
    """

    kind: str
    label: Text | str
    cards: Cards = ()  # face up
    hidden: int = 0  # cards that lie face down, or under those
    free: int = 0  # empty places
    seat: int | None = None  # whose it is, or None in the middle
    notes: tuple[Text | str, ...] = ()  # a few words each. Where room is short, the last ones go
    name: str = ""  # such as "2", if it keeps its place and players call it by that
    marks: tuple[Text | str, ...] = ()  # printed on its free places. Its first note says the same in words
    pictures: tuple[str, ...] = ()  # by mark: the name of a drawing that a page shows instead, or ""
    overflows: bool = False  # a card that finds it full takes it


class Choice(NamedTuple):
    move: Move
    label: Text  # such as "Take row 2, 5 bulls"
    preview: Text | None = None  # what would come of it
    zone: int | None = None  # the index of the zone that it goes to or takes
    takes: bool = False
    card: Card | None = None  # the one that the player picks up to make this move


@dataclass(frozen=True, slots=True)
class Scene:
    zones: tuple[Zone, ...]
    choices: tuple[Choice, ...] = ()  # the legal moves, or those that could replace a secret pick
    prompt: Text | None = None
    note: Text | None = None  # how the cards come to lie as they do, where that needs saying


@dataclass(frozen=True, slots=True)
class Trace:
    """A card to show beside its player after an event, and the zone that it joined or took."""

    seat: int
    card: Card
    zone: int | None = None
    takes: bool = False
