"""Members' ratings, by OpenSkill's Plackett–Luce model."""

from collections.abc import Mapping
from math import lcm
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

_MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> float:
        return round(_MODEL.rating(*self).ordinal(), 1)


def rated(skills: Mapping[int, Skill], places: Mapping[int, int]) -> dict[int, Skill]:
    """Those who tie take turns in front. The model's own ties can rate two winners below the third."""
    ties = [
        [member for member in places if places[member] == place] for place in sorted(set(places.values()))
    ]
    outcomes: dict[int, list[PlackettLuceRating]] = {member: [] for member in places}
    for turn in range(lcm(*map(len, ties))):
        order = [tie[(turn + index) % len(tie)] for tie in ties for index in range(len(tie))]
        teams = [[_MODEL.rating(*skills[member])] for member in order]
        for member, (rating,) in zip(order, _MODEL.rate(teams), strict=True):
            outcomes[member].append(rating)
    return {
        member: Skill(fmean(each.mu for each in ratings), fmean(each.sigma for each in ratings))
        for member, ratings in outcomes.items()
    }
