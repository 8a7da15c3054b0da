"""What a seat knows, as numbers. Any change to their meaning, or to the rewards, needs a new VERSION."""

from collections.abc import Mapping
from itertools import accumulate
from types import MappingProxyType

import numpy as np

from bullheads.envs.actions import FIRST_JOKER, FIRST_ROW
from bullheads.rules.setup import MAX_PLAYERS
from bullheads.rules.view import View
from bullheads.sim.compiling import kernel, part
from bullheads.sim.state import (
    DRAFT,
    IN_HAND,
    KEEP,
    MAX_LENGTH,
    MAX_ROWS,
    ON_OFFER,
    OVER,
    UNSEEN,
    Array,
    Record,
    from_view,
    ruleset,
)

VERSION = 1
HIGHEST = 32_767  # a larger total counts as this

_SIZES = {
    **dict.fromkeys(("hand", "unseen", "on_offer", "holder"), FIRST_ROW),
    "rows": MAX_ROWS * MAX_LENGTH,
    **dict.fromkeys(("row_free", "row_bulls", "row_end"), MAX_ROWS),
    **dict.fromkeys(
        ("revealed", "scores", "totals", "hand_sizes", "own_row_end", "own_row_bulls"), MAX_PLAYERS
    ),
    "decision": 4,
    **dict.fromkeys(("turn", "deal", "players"), 1),
}
(
    _HAND, _UNSEEN, _ON_OFFER, _HOLDER, _ROWS, _ROW_FREE, _ROW_BULLS, _ROW_END, _REVEALED, _SCORES, _TOTALS,
    _HAND_SIZES, _OWN_END, _OWN_BULLS, _DECISION, _TURN, _DEAL, _PLAYERS, SIZE,
) = _STARTS = tuple(accumulate(_SIZES.values(), initial=0))  # fmt: skip
LAYOUT: Mapping[str, slice] = MappingProxyType(
    dict(zip(_SIZES, map(slice, _STARTS, _STARTS[1:]), strict=False))
)


def observe(view: View) -> Array:
    """A seat's observation."""
    if view.seat is None:
        raise ValueError("A watcher has no observation.")
    observation, totals = np.empty(SIZE, np.int16), np.array(view.totals, np.int64)
    _observe(ruleset(view.rules), from_view(view)[0], view.seat, totals, len(view.earlier) + 1, observation)
    return observation


@kernel
def _observe(rules: Record, deal: Record, seat: int, totals: Array, number: int, out: Array) -> None:
    describe(rules, deal, seat, totals, number, out)


@part
def action_for(rules: Record, card: int) -> int:
    """From a card as the simulator numbers it."""
    jokers: int = rules["jokers"]
    return FIRST_JOKER + card - 1 if card <= jokers else card - jokers - 1


@part
def describe(rules: Record, deal: Record, seat: int, totals: Array, number: int, out: Array) -> None:
    """Of the other hands it reads only the sizes."""
    for index in range(SIZE):
        out[index] = 0
    players = rules["players"]
    for card in range(1, rules["deck"] + 1):
        place, index = deal["place"][card], action_for(rules, card)
        out[_UNSEEN + index], out[_ON_OFFER + index] = place == UNSEEN, place == ON_OFFER
        if place >= IN_HAND:
            out[_HOLDER + index] = 1 + (place - IN_HAND - seat + players) % players
    for held in range(deal["hand_size"][seat]):
        index = action_for(rules, int(deal["hand"][seat, held]))
        out[_HAND + index], out[_UNSEEN + index] = 1, 0
    for taken in range(deal["taken_count"] if deal["decision"] == KEEP else 0):
        out[_ON_OFFER + action_for(rules, int(deal["taken"][taken]))] = 1
    for row in range(rules["rows"] if deal["decision"] != DRAFT else 0):
        for lying in range(deal["length"][row]):
            out[_ROWS + MAX_LENGTH * row + lying] = 1 + action_for(rules, int(deal["row"][row, lying]))
        out[_ROW_FREE + row] = rules["row_length"][row] - deal["length"][row]
        out[_ROW_BULLS + row] = deal["row_bulls"][row]
        beyond = deal["end"][row] == rules["deck"]  # where the simulator stops counting
        out[_ROW_END + row] = 10 * (deal["end"][row] - rules["jokers"]) + (
            0 if beyond else deal["tenths"][row]
        )
    for step in range(players):
        other = (seat + step) % players
        if deal["shown"][other]:
            out[_REVEALED + step] = 1 + action_for(rules, int(deal["shown"][other]))
        out[_SCORES + step], out[_TOTALS + step] = deal["score"][other], min(totals[other], HIGHEST)
        out[_HAND_SIZES + step] = deal["hand_size"][other]
        out[_OWN_END + step], out[_OWN_BULLS + step] = deal["own_end"][other], deal["own_bulls"][other]
    if deal["decision"] != OVER:
        out[_DECISION + (3 if deal["decision"] == DRAFT else deal["decision"])] = 1
    out[_TURN], out[_DEAL], out[_PLAYERS] = deal["turn"], min(number, HIGHEST), players
