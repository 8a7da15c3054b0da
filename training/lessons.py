"""What the tables write down for the networks to learn from."""

from typing import NamedTuple

import numpy as np

from bullheads.compiled.compiling import part
from bullheads.games.rows.bots.expert.features import CARD_INPUTS, TABLE_INPUTS
from bullheads.games.rows.sim.state import MAX_HAND, Array, Record


class Lessons(NamedTuple):
    """`tables` and `facts` have a line for each pick, `cards` and `targets` one for each card of its hand."""

    tables: Array
    facts: Array  # the number of cards, and the seat's style
    cards: Array
    targets: Array
    used: Array  # picks and cards

    @classmethod
    def blank(cls, picks: int) -> "Lessons":
        tables, facts = np.empty((picks, TABLE_INPUTS), "f4"), np.empty((picks, 2), "i8")
        lines = picks * MAX_HAND
        cards, targets = np.empty((lines, CARD_INPUTS), "f4"), np.empty((lines, 3), "f4")
        return cls(tables, facts, cards, targets, np.zeros(2, "i8"))

    def hand_in(self) -> list[Array]:
        (picks, cards), self.used[:] = self.used.tolist(), 0
        return [
            array[:count].copy() for array, count in zip(self, (picks, picks, cards, cards), strict=False)
        ]


@part
def write_down(lessons: Lessons, layers: Record, size: int, style: int) -> int:
    """Add the inputs that were last described, and return the line of their first card."""
    pick, first = lessons.used[0], lessons.used[1]
    for index in range(TABLE_INPUTS):
        lessons.tables[pick, index] = layers["table"][index]
    for card in range(size):
        for index in range(CARD_INPUTS):
            lessons.cards[first + card, index] = layers["cards"][card, index]
    lessons.facts[pick, 0], lessons.facts[pick, 1] = size, style
    lessons.used[0], lessons.used[1] = pick + 1, first + size
    return first
