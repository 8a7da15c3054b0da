"""What happened after a move. Every event is public: a secret pick has none."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from bullheads.games.rows.rules.cards import Card, Cards

Reason: TypeAlias = Literal["full", "too_low", "no_end"]  # for a take


@dataclass(frozen=True, slots=True)
class Drafted:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Revealed:
    """Everyone has picked. `cards` is by seat."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Placed:
    """A card joined a row, which now holds `cards`."""

    seat: int
    card: Card
    row: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Took:
    """A seat took `cards` from a row, which `card` restarts. `score` is the seat's open score afterwards."""

    seat: int
    card: Card
    row: int
    cards: Cards
    reason: Reason
    score: int


@dataclass(frozen=True, slots=True)
class Kept:
    """A seat kept one taken card, picked up `to_hand`, and lost `to_pile`, its old #-row, if that broke."""

    seat: int
    card: Card
    to_hand: Cards
    to_pile: Cards
    score: int


@dataclass(frozen=True, slots=True)
class DealEnded:
    scores: tuple[int, ...]
    totals: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GameEnded:
    winners: tuple[int, ...]


Event: TypeAlias = Drafted | Revealed | Placed | Took | Kept | DealEnded | GameEnded
