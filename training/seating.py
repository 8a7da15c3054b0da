"""Who sits at the tables where the networks learn."""

from collections.abc import Mapping, Sequence

import numpy as np

from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games.rows.bots.expert.features import (
    BULLS_IF_LOWEST,
    BULLS_IF_SIXTH,
    CARD_INPUTS,
    GAP,
    HEIGHT,
    NO_PLACE_FREE,
    ONE_PLACE_FREE,
    TOO_LOW,
    TWO_PLACES_FREE,
)
from bullheads.games.rows.bots.expert.styles import (
    ALIKE,
    CAREFUL,
    EXPERT,
    FORMER,
    LOOSE,
    PRIOR,
    SHREWD,
    STYLE_COUNT,
)
from bullheads.games.rows.sim.state import Records

LEARNER = 0  # its place among the networks

# A careful player dislikes each of these by a weight of their own, up to this one.
BULLS_FEARED = {
    TOO_LOW: 4.0,
    BULLS_IF_LOWEST: 4.0,
    NO_PLACE_FREE: 5.0,
    ONE_PLACE_FREE: 2.0,
    TWO_PLACES_FREE: 0.7,
    BULLS_IF_SIXTH: 5.0,
}
# In bulls, from least to most. A network stands for others like it, or for a search, which differ from it.
LOOSENESS = np.array([(0.04, 0.25)] * STYLE_COUNT)
LOOSENESS[[CAREFUL, LOOSE, FORMER, EXPERT]] = (0.04, 0.6), (0.35, 1.5), (0.15, 0.45), (0.06, 0.3)

SEATING = np.dtype(
    [
        ("style", "i8", MAX_PLAYERS),
        ("net", "i8", MAX_PLAYERS),
        ("shrewd", "i1", MAX_PLAYERS),
        ("looseness", "f8", MAX_PLAYERS),  # in bulls
        ("blend", "f8", MAX_PLAYERS),  # the learner's share in a rival's merits
        ("taste", "f4", (MAX_PLAYERS, CARD_INPUTS)),
        ("read", "?"),
        ("told", "f4", STYLE_COUNT),  # the styles, where the table is not read
        ("learner_shrewd", "?"),
        ("spite", "f8"),  # how much the others' bulls count beside its own
    ],
    align=True,
)


def mixed(
    count: int,
    rng: np.random.Generator,
    rivals: Mapping[int, Sequence[int]],
    *,
    most_wins: bool,
    unread: float,
) -> Records:
    """Styles drawn as `expert` believes them to be. `rivals` has the networks of those that have any.

    `unread` is the share of tables where the learner is not told what the moves betray.
    """
    new, seats = np.zeros(count, SEATING), (count, MAX_PLAYERS)
    alike = rng.random((count, 1)) < ALIKE

    def draws() -> np.ndarray:
        return np.where(alike, rng.random((count, 1)), rng.random(seats))

    style = np.searchsorted(PRIOR.cumsum()[:-1], draws())
    style[rng.random(count) < 0.5, 0] = EXPERT
    new["style"], which = style, draws()
    everyone = [LEARNER, *(net for nets in rivals.values() for net in nets)]
    for each, nets in {**rivals, LOOSE: everyone}.items():
        new["net"][style == each] = np.array(nets)[(which[style == each] * len(nets)).astype(int)]
    new["shrewd"] = draws() < SHREWD[style]
    least, most = LOOSENESS[style, 0], LOOSENESS[style, 1]
    new["looseness"] = least * (most / least) ** rng.random(seats)
    new["blend"] = (style == FORMER) * rng.uniform(0.2, 0.6, (count, 1))  # as its search corrected its policy
    fear = np.array(list(BULLS_FEARED.values())) * (1 if most_wins else -1)
    new["taste"][..., list(BULLS_FEARED)] = fear * rng.random((*seats, len(fear)))
    new["taste"][..., GAP] = rng.uniform(-1.5, 0.5 if most_wins else 0, seats)
    new["taste"][..., HEIGHT] = rng.normal(0, 0.5, seats)
    new["read"], new["learner_shrewd"], new["spite"] = rng.random(count) > unread, True, 1
    new["told"] = PRIOR
    among_experts = ~new["read"] & (rng.random(count) < 0.5)  # as in a review's play-outs, or a draft
    new["told"][among_experts] = np.eye(STYLE_COUNT)[EXPERT]
    for field, value in {"style": EXPERT, "net": LEARNER, "shrewd": True, "looseness": 0.05}.items():
        new[field][among_experts] = value
    return new


def alone(count: int, spite: float) -> Records:
    """Copies of the learner, which read nothing and take the cheapest row."""
    new = np.zeros(count, SEATING)
    new["style"], new["looseness"], new["spite"] = EXPERT, 0.08, spite
    return new
