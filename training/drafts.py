"""Drafts for the tables where the networks learn.

`expert` drafts whatever its network values most. So the network must have met hands that someone chose, and
not only shuffled ones: runs, hands that cover the deck evenly, and hands that are all high or all low.
"""

import numpy as np

from bullheads.compiled.chance import Chance, uniform
from bullheads.compiled.compiling import number, part
from bullheads.games.rows.bots.expert.turns import gumbel
from bullheads.games.rows.sim.draft import draft
from bullheads.games.rows.sim.state import DRAFT, ON_OFFER, Record, Records

# A seat likes the cards around a `height` in the deck, by its `focus`, and those far from its own by its
# `spacing`. Where that is negative, it likes runs.
TASTE = np.dtype([("height", "f8"), ("focus", "f8"), ("spacing", "f8")])
_MOST_FOCUS, _LEAST_SPACING, _MOST_SPACING = 20.0, -4.0, 10.0  # in log-odds
_SHARED = 0.4  # the chance that a seat has the taste of the one before


@part
def draft_by_taste(rules: Record, deal: Record, tastes: Records, chance: Chance) -> None:
    for seat in range(rules["players"]):
        taste = tastes[seat]
        taste["height"] = (uniform(chance) + uniform(chance)) / 2
        taste["focus"] = _MOST_FOCUS * uniform(chance) ** 3
        taste["spacing"] = _LEAST_SPACING + (_MOST_SPACING - _LEAST_SPACING) * uniform(chance)
        if seat and uniform(chance) < _SHARED:
            tastes[seat] = tastes[seat - 1]
    while deal["decision"] == DRAFT:
        taste, best, most = tastes[deal["actor"]], number(0), -np.inf
        for card in range(1, rules["deck"] + 1):
            if deal["place"][card] == ON_OFFER:
                away, room = abs(card / rules["deck"] - taste["height"]), _room_around(rules, deal, card)
                liking = taste["spacing"] * room - taste["focus"] * away + gumbel(chance)
                if liking > most:
                    best, most = card, liking
        draft(rules, deal, best)


@part
def _room_around(rules: Record, deal: Record, card: int) -> float:
    """The distance to the drafter's nearest card, up to 1 for that in an evenly spread hand."""
    seat, room = deal["actor"], 1.0
    for place in range(deal["hand_size"][seat]):
        room = min(room, abs(card - deal["hand"][seat, place]) * rules["hand_size"] / rules["deck"])
    return room
