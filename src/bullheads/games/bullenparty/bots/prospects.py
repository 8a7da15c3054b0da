"""What a seat can still expect to score once it has stacked, as fitted to games among the play-outs' players.

It depends on how long the game has left, on the top card of the stack that the seat means to be its richest,
and on four of the five cards that it keeps. The worst of the five is as good as gone, as it will be bid.
"""

from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullheads.games.bullenparty.bots.table import BULLS
from bullheads.games.prime_deck import HIGHEST

# By stage, top card and kept card, in hundredths of a bull. Card 0 stands for the room above the top card.
Prospects: TypeAlias = NDArray[np.int16]

BULL = 100
STAGES = 20  # a stage is as many cards of the draw pile as there are players
WEIGHTS = Path(__file__).with_name("prospects.npz")


def features() -> NDArray[np.float64]:
    """By top card and kept card."""
    top, card = np.meshgrid(*[np.arange(HIGHEST + 1) / HIGHEST] * 2, indexing="ij")
    fits, spent, gap = card > top, (card > 0) & (card <= top), np.abs(card - top)
    room = [(card == 0) * (1 - top) ** power for power in range(4)]
    shapes: list[NDArray[Any]] = [
        spent,
        spent * top,
        fits,
        fits * gap,
        fits * np.exp(-10 * gap),
        fits * top,
        fits * (1 - card) ** 2,
    ]
    return np.stack([*room, *shapes, *(shape * (BULLS - 1) / 4 for shape in shapes)], axis=-1)


def tabulated(weights: NDArray[np.float64]) -> Prospects:
    """From each stage's weight for each feature."""
    return np.ascontiguousarray(np.rint(BULL * np.einsum("tcf,sf->stc", features(), weights)), np.int16)


@cache
def prospects_for(players: int) -> Prospects:
    with np.load(WEIGHTS) as stored:
        return tabulated(stored[str(players)])
