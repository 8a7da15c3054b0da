"""Where the chances of winning jumped."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bullheads.coach.findings import Chances, Change, Forecast, Jump

_LEAST_SWING = 0.1
_TURNING_POINTS = 3
_APART = 0.07  # of the game, so that one episode does not supply them all


class Moment(NamedTuple):
    chances: Chances
    forecast: Forecast
    # What led to it, as in a `Jump`.
    since: int
    takers: list[int]
    scored: list[int]
    ended: bool


def jumps(moments: Sequence[Moment], usual: float) -> list[Jump]:
    """In the order of play. Before its cards are dealt, a seat is heading for the `usual` bulls."""
    found = []
    for (before, earlier, *_), (after, later, since, takers, scored, ended) in pairwise(moments):
        swings = [new - old for old, new in zip(before.chances, after.chances, strict=True)]
        if abs(swing := max(swings, key=abs)) >= _LEAST_SWING:
            seat, rival = swings.index(swing), swings.index(min(swings) if swing > 0 else max(swings))
            heading = [
                Change(round(old if after.turn else usual, 1), round(new, 1))
                for old, new in zip(earlier.heading, later.heading, strict=True)
            ]
            ending = Change(round((earlier if after.turn else later).last_deal, 2), round(later.last_deal, 2))
            chance = before.chances[seat], after.chances[seat]
            turns = after.deal, since, after.turn
            found.append(Jump(*turns, seat, *chance, takers, scored, heading, ending, ended, rival))
    return found


def turning_points(found: Sequence[Jump], chances: Sequence[Chances]) -> list[Jump]:
    """The greatest jumps, in the order of play."""
    places = {(at.deal, at.turn): place for place, at in enumerate(chances)}
    chosen: dict[int, Jump] = {}
    for jump in sorted(found, key=lambda jump: -abs(jump.after - jump.before)):
        place = places[jump.deal, jump.turn]
        if len(chosen) < _TURNING_POINTS and all(
            abs(place - other) > _APART * len(chances) for other in chosen
        ):
            chosen[place] = jump
    return [chosen[place] for place in sorted(chosen)]
