"""The rules of one game: a variant with its options and its number of players."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from bullheads.rules.cards import Card, Cards, Deck
from bullheads.rules.errors import InvalidSetup
from bullheads.rules.options import resolve
from bullheads.rules.variants import VARIANTS, Variant
from bullheads.text import Text

MIN_PLAYERS = 2
MAX_PLAYERS = 10


@dataclass(frozen=True, slots=True)
class Rules:
    variant: Variant
    players: int
    _options: tuple[tuple[str, int], ...]
    deals: int | None
    target: int | None  # None where a number of deals ends the game
    race: bool  # reaching the target ends the game in mid-deal

    @classmethod
    def new(cls, variant: str, players: int, given: Mapping[str, object]) -> Self:
        if not isinstance(variant, str) or variant not in VARIANTS:
            names = ", ".join(VARIANTS)
            raise InvalidSetup(
                Text("There is no variant %(name).40r. Choose from: %(names)s.", name=variant, names=names)
            )
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise InvalidSetup(
                Text(
                    "A game needs %(low)s to %(high)s players, not %(players)s.",
                    low=MIN_PLAYERS,
                    high=MAX_PLAYERS,
                    players=players,
                )
            )
        options = resolve(VARIANTS[variant], given)
        deals = options.get("deals")
        target = None if deals else options["target"]
        race = target is not None and bool(options.get("race"))
        return cls(VARIANTS[variant], players, tuple(sorted(options.items())), deals, target, race)

    @property
    def options(self) -> dict[str, int]:
        return dict(self._options)

    @property
    def deck(self) -> Deck:
        return self.variant.deck

    def row_for(self, rows: Sequence[Cards], card: Card) -> int | None:
        """The row with the highest end below the card, or None if the card is too low for all."""
        best, best_end = None, 0
        for index, row in enumerate(rows):
            if best_end < row[-1] < card:
                best, best_end = index, row[-1]
        return best

    def free_places(self, row: int, cards: Cards) -> int:
        """How many more cards the row accepts. The one after those takes it."""
        return self.variant.row_lengths[row] - len(cards)

    def wins_race(self, total: int) -> bool:
        """Whether reaching this total ends the game at once."""
        return self.race and self.target is not None and total >= self.target

    def places(self, totals: Sequence[int]) -> tuple[int, ...]:
        """Each seat's place, from 1. Equal totals share a place, and the next place is left out."""
        sign = -1 if self.variant.most_wins else 1
        return tuple(1 + sum(sign * other < sign * total for other in totals) for total in totals)
