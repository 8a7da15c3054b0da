"""Adding up results. One sample is a set, which has a game for each rotation of the seats."""

from dataclasses import dataclass, fields
from math import sqrt
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

_WHOLE_WIN = 2520  # which any number of winners divides
Counts = NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class Tally:
    """All but the timings are whole numbers, so the order in which tallies are added changes nothing."""

    sets: int
    deals: int
    deals_squared: int
    sums: Counts  # of bulls and of (players - 1) times the lead, by bot
    squares: Counts
    by_deals: Counts
    wins: Counts
    wins_squared: Counts
    seconds: NDArray[np.float64]
    moves: Counts

    @classmethod
    def of(
        cls, scores: NDArray[Any], deals: Counts, most_wins: bool, seconds: NDArray[Any], moves: Counts
    ) -> Self:
        """`scores` is by rotation, seat and set, and `deals` by set. In rotation r, bot b has seat b + r."""
        players = len(scores)
        by_bot = np.stack([np.roll(scores[rotation], -rotation, axis=0) for rotation in range(players)])
        won = by_bot == (by_bot.max if most_wins else by_bot.min)(axis=1, keepdims=True)
        shares = np.uint16(_WHOLE_WIN) // won.sum(axis=1, keepdims=True, dtype=np.uint8)
        bulls = by_bot.sum(axis=0, dtype=np.int32)
        leads = (bulls.sum(axis=0) - players * bulls) * (-1 if most_wins else 1)
        both = np.stack([bulls, leads], dtype=np.int64)
        squares, wins = np.einsum("qbs,qbs->qb", both, both), (won * shares).sum(axis=0, dtype=np.int64)
        return cls(
            len(deals),
            int(deals.sum()),
            int(deals @ deals),
            both.sum(2),
            squares,
            both @ deals,
            wins.sum(axis=1),
            np.einsum("bs,bs->b", wins, wins),
            seconds,
            moves,
        )

    def __add__(self, other: Self) -> Self:
        return type(self)(*(getattr(self, field.name) + getattr(other, field.name) for field in fields(self)))

    def seat(self, bot: int) -> dict[str, Any]:
        players = len(self.wins)
        (bulls, error), (lead, lead_error) = self._a_deal(0, bot, 1), self._a_deal(1, bot, players - 1)
        wins, whole = int(self.wins[bot]), _WHOLE_WIN * self.sets * players
        spread = (int(self.wins_squared[bot]) * self.sets - wins**2) / max(self.sets - 1, 1)
        return {
            "bulls": bulls,
            "error": error,
            "lead": lead,
            "lead_error": lead_error,
            "win_share": wins / whole,
            "win_error": sqrt(spread) / whole if self.sets > 1 else None,
            "ms_per_move": 1000 * float(self.seconds[bot]) / max(int(self.moves[bot]), 1),
        }

    def _a_deal(self, quantity: int, bot: int, scale: int) -> tuple[float, float | None]:
        """A mean and its standard error, as a ratio, since games differ in length. One set gives no error."""
        total, squares, by_deals = (
            int(sums[quantity, bot]) for sums in (self.sums, self.squares, self.by_deals)
        )
        mean = total / self.deals
        if self.sets < 2:
            return mean / scale, None
        spread = max(squares - 2 * mean * by_deals + mean**2 * self.deals_squared, 0)
        return mean / scale, sqrt(spread * self.sets / (self.sets - 1)) / self.deals / scale
