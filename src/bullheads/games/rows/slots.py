"""A row game as a beginner's network gets it: one slot for each choice, holding what bears on that choice.

Slots are made from observations, so both engines and a bot's view share this one definition.
"""

from typing import NamedTuple

import numpy as np

from bullheads.engine.errors import InvalidSetup
from bullheads.engine.rules import Rules
from bullheads.games.encoding import Array
from bullheads.games.rows.encoding import FIRST_ROW, LAYOUT, PARTS, WAIT
from bullheads.games.rows.rules.placing import Placing
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.takings import Takings
from bullheads.text import Text


class Feature(NamedTuple):
    highest: int
    divisor: int = 1  # brings the values that matter near 1


FEATURES = {
    "filled": Feature(1),
    "card": Feature(104, 100),
    "card_bulls": Feature(7, 10),
    "gap": Feature(103, 10),
    "between": Feature(102, 10),
    "row_free": Feature(PARTS["row_free"].highest),
    "row_bulls": Feature(PARTS["row_bulls"].highest, 10),
    "bulls_taken": Feature(PARTS["row_bulls"].highest, 10),
    "too_low": Feature(1),
    "choosing_row": Feature(1),
    "cards_left": Feature(20, 10),
}
_HIGHEST, _DIVISORS = np.array(list(FEATURES.values()), np.float32).T


class Slots(NamedTuple):
    """Each array is by game and slot."""

    features: Array
    masks: Array
    actions: Array  # what the slots stand for; a spare one repeats the last that is filled


class SlotEncoding:
    def __init__(self, rules: Rules) -> None:
        variant = _served(rules).variant
        self._rows, self._most_wins = len(variant.row_lengths), variant.most_wins
        self._bulls = np.array([0, *map(rules.deck.bulls, rules.deck.cards)])
        self.count = max(variant.hand_size, self._rows)
        self.highs = np.tile(_HIGHEST / _DIVISORS, (self.count, 1))

    def slots(self, observations: Array) -> Slots:
        """From one observation of each game."""
        seen = {name: observations[:, places] for name, places in LAYOUT.items()}
        ends, free, bulls = (seen[name][:, : self._rows] for name in ("row_end", "row_free", "row_bulls"))
        ends, places = ends // 10, np.arange(self.count)
        playing, choosing_row = seen["decision"][:, :1] == 1, seen["decision"][:, 1:2] == 1
        held = seen["hand"].sum(axis=1, keepdims=True)
        choices = playing * held + choosing_row * self._rows

        hands = np.zeros((len(observations), self.count), np.int16)
        hands[places < held] = np.nonzero(seen["hand"] == 1)[1] + 1
        cards = np.where(choosing_row, seen["revealed"][:, :1], hands)

        # `Placing.row_for` once more, for many cards at once. A test holds the two together.
        ends_below = ends[:, None, :] * (ends[:, None, :] < cards[:, :, None])
        rows = ends_below.argmax(axis=2)
        end = _at(ends, rows)
        fits = end < cards
        best_to_take = (bulls if self._most_wins else -bulls).argmax(axis=1, keepdims=True)
        rows = np.where(fits, rows, np.where(choosing_row, places.clip(max=self._rows - 1), best_to_take))

        rivals_up_to = _rival_cards(seen).cumsum(axis=1, dtype=np.int8)
        row_free, row_bulls, filled = _at(free, rows), _at(bulls, rows), places < choices
        values = {
            "filled": filled,
            "card": cards,
            "card_bulls": self._bulls[cards],
            "gap": fits * (cards - end),
            "between": fits * (_at(rivals_up_to, cards - 1) - _at(rivals_up_to, end - 1)),
            "row_free": row_free,
            "row_bulls": row_bulls,
            "bulls_taken": row_bulls * (~fits | (row_free == 0)),
            "too_low": ~fits,
            "choosing_row": choosing_row,
            "cards_left": held,
        }
        features = np.stack([values[name] * filled for name in FEATURES], axis=2, dtype=np.float32)

        chosen = np.minimum(places, choices - 1)
        actions = np.select([playing, choosing_row], [_at(hands, chosen) - 1, FIRST_ROW + chosen], WAIT)
        # A game that is over keeps one slot open, as a learner cannot sample from none.
        return Slots(features / _DIVISORS, filled | (places == 0), actions)


def _rival_cards(seen: dict[str, Array]) -> Array:
    """The cards that another seat may hold. Once passed hands are all known, no unseen card is in play."""
    known = seen["holder"] > 1
    some_hidden = known.sum(axis=1) < seen["hand_sizes"][:, 1:].sum(axis=1)
    return np.where(some_hidden[:, None], known | (seen["unseen"] == 1), known)


def _at(values: Array, places: Array) -> Array:
    return np.take_along_axis(values, places, axis=1)


def _served(rules: Rules) -> RowsRules:
    """Slots fit a hand of numbers that is dealt and only shrinks, and the classic way of placing."""
    if (
        isinstance(rules, RowsRules)
        and not (rules.deck.named or rules.variant.draft)
        and type(rules.variant.placing) is Placing  # a subclass changes something
        and type(rules.variant.takings) is Takings
    ):
        return rules
    raise InvalidSetup(
        Text(
            "Hand slots cannot describe these rules of %(game)s. They serve classic, category-5 and "
            "bull-collector, without draft, both_ends or even_odd.",
            game=rules.variant.title,
        )
    )
