"""Laying out the plots of ratings, of skill and of a game's chances, which templates draw as SVG."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from bullheads.storage.clubs import Club
from bullheads.tables.clubs.standings import MOST_POINTS, Standing, Standings

LINES = 10
WIDTH, HEIGHT = 360, 260
LEFT, RIGHT, TOP, BOTTOM = 38, 258, 12, 232
_WIDE_LEFT, _LABEL_HEIGHT = 52, 15


@dataclass(slots=True)
class Line:
    name: str
    points: list[tuple[float, float]]
    label_y: float
    colour: int


@dataclass(frozen=True, slots=True)
class Plot:
    lines: list[Line]
    ticks: list[tuple[int, float]]  # a value and its height
    width: int = WIDTH
    height: int = HEIGHT
    left: int = LEFT
    right: int = RIGHT


def rating_plot(club: Club, standings: Standings, ranked: Sequence[tuple[int, Standing]]) -> Plot:
    """A line for each of the best-rated members, from 0 before their first game. Games are evenly spaced."""
    shown, games = [standing for _, standing in ranked[:LINES]], standings.games
    ratings = [rating for standing in shown for rating in (*standing.course, standing.rating)]
    scale = _scale(ratings)

    def at(game: int, rating: float) -> tuple[float, float]:
        return _point(game / games, rating, scale)

    lines = []
    for colour, standing in enumerate(shown):
        course = {index * standings.stride: rating for index, rating in enumerate(standing.course)}
        points = [at(game, rating) for game, rating in (course | {games: standing.rating}).items()]
        lines.append(Line(club.members[standing.member], points, points[-1][1], colour))
    _spread_labels(lines)
    return Plot(lines, [(rating, at(0, rating)[1]) for rating in scale])


def skill_plot(name: str, figures: Sequence[float]) -> Plot:
    """One line, through evenly spaced samples of two or more figures."""
    last, steps = len(figures) - 1, min(len(figures) - 1, MOST_POINTS)
    samples = [figures[round(step * last / steps)] for step in range(steps + 1)]
    scale = _scale([*samples, 0])
    points = [_point(step / steps, figure, scale) for step, figure in enumerate(samples)]
    return Plot([Line(name, points, points[-1][1], 0)], [(tick, _point(0, tick, scale)[1]) for tick in scale])


def _scale(values: Sequence[float]) -> range:
    """A few round ticks that enclose the values."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if (max(values) - min(values)) / step <= 6)
    low = math.floor(min(values) / step) * step
    return range(low, max(math.ceil(max(values) / step) * step, low + step) + 1, step)


def _point(along: float, value: float, scale: range) -> tuple[float, float]:
    y = BOTTOM - (value - scale[0]) / (scale[-1] - scale[0]) * (BOTTOM - TOP)
    return round(LEFT + along * (RIGHT - LEFT), 1), round(y, 1)


def chances_plot(names: Sequence[str], chances: Sequence[dict[str, Any]]) -> Plot:
    """A line for each seat. One step is one turn."""

    def height(chance: float) -> float:
        return round(BOTTOM - chance * (BOTTOM - TOP), 1)

    step, lines = (RIGHT - _WIDE_LEFT) / max(len(chances) - 1, 1), []
    for seat, name in enumerate(names):
        points = [
            (round(_WIDE_LEFT + index * step, 1), height(at["chances"][seat]))
            for index, at in enumerate(chances)
        ]
        lines.append(Line(name, points, points[-1][1], seat))
    _spread_labels(sorted(lines, key=lambda line: [y for _, y in reversed(line.points)]))
    return Plot(lines, [(percent, height(percent / 100)) for percent in range(0, 101, 25)], left=_WIDE_LEFT)


def _spread_labels(lines: list[Line]) -> None:
    """The lines come top to bottom. Push their names apart, and then back inside the plot."""
    floor = -math.inf
    for line in lines:
        line.label_y = floor = max(line.label_y, floor + _LABEL_HEIGHT)
    ceiling = float(BOTTOM + _LABEL_HEIGHT)
    for line in reversed(lines):
        line.label_y = ceiling = min(line.label_y, ceiling - _LABEL_HEIGHT)
