"""Laying out line plots, which `templates/plot.html` draws.

Places are in percent of the plotted area, from its top left. So a plot stretches, and its text does not.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from string import ascii_uppercase
from typing import Any

from bullheads.coach.highlights import Totals
from bullheads.storage.clubs import Club
from bullheads.tables.clubs.standings import MOST_POINTS, Standing, Standings
from bullheads.tables.state.counting import shown_total
from bullheads.text import Text, whole

LINES = 10
_BADGE_HEIGHT = 10  # at the height that figures.css gives a plot
_LABEL_WIDTH = 11  # of a number along the foot, on the narrowest phone


@dataclass(slots=True)
class Line:
    name: str
    points: list[tuple[float, float]]
    colour: int
    badge: str = ""  # at its end and in the key, as colour must not be the only cue
    badge_y: float = 0


@dataclass(frozen=True, slots=True)
class Plot:
    lines: list[Line]
    ticks: Sequence[tuple[Text | str, float]]  # a label and its height
    steps: list[tuple[int, float]] = field(default_factory=list)  # a number along the foot, and its place
    marks: list[float] = field(default_factory=list)  # places that are numbered from 1 along the top
    dots: list[tuple[float, float]] = field(default_factory=list)


def rating_plot(club: Club, standings: Standings, ranked: Sequence[tuple[int, Standing]]) -> Plot:
    """A line for each of the best-rated members, from 0 before their first game. Games are evenly spaced."""
    shown, games = [standing for _, standing in ranked[:LINES]], standings.games
    scale = _scale([rating for standing in shown for rating in (*standing.course, standing.rating)])
    lines = []
    for colour, standing in enumerate(shown):
        course = {index * standings.stride: rating for index, rating in enumerate(standing.course)}
        course[games] = standing.rating
        points = [_point(game / games, rating, scale) for game, rating in course.items()]
        lines.append(Line(club.members[standing.member], points, colour))
    return Plot(_with_badges(lines), [(whole(tick), _point(0, tick, scale)[1]) for tick in scale])


def skill_plot(name: str, figures: Sequence[float], games: Sequence[float] = ()) -> Plot:
    """One line, through evenly spaced samples of two or more figures, of which best play's is 0.

    Best play is the top, and the ticks say how much worse each height is. Only chance beats best play.
    The single `games`, if given, become dots.
    """
    last, steps = len(figures) - 1, min(len(figures) - 1, MOST_POINTS)
    samples = [min(figures[round(step * last / steps)], 0) for step in range(steps + 1)]
    scale = _scale([*samples, *(min(game, 0) for game in games), -1, 0])
    points = [_point(step / steps, figure, scale) for step, figure in enumerate(samples)]
    dots = [_point(index / last, min(game, 0), scale) for index, game in enumerate(games)]
    ticks: list[tuple[Text | str, float]] = [(whole(-tick), _point(0, tick, scale)[1]) for tick in scale]
    return Plot([Line(name, points, 0)], ticks, dots=dots)


def chances_plot(names: Sequence[str], review: Mapping[str, Any]) -> Plot:
    """A line for each seat, and a mark for each turning point. The foot counts deals, or one deal's turns."""
    chances, scale = review["chances"], range(0, 101, 25)
    along = [index / max(len(chances) - 1, 1) for index in range(len(chances))]
    lines = [
        Line(
            name,
            [_point(x, 100 * at["chances"][seat], scale) for x, at in zip(along, chances, strict=True)],
            seat,
        )
        for seat, name in enumerate(names)
    ]
    places = {(at["deal"], at["turn"]): round(100 * x, 1) for x, at in zip(along, chances, strict=True)}
    return Plot(
        _with_badges(lines),
        [(Text("%(share)s%%", share=tick), 100 - tick) for tick in scale],
        _steps(places),
        [places[point["deal"], point["turn"]] for point in review["turning_points"]],
    )


def race_plot(names: Sequence[str], race: Sequence[Totals], most_wins: bool, start: int | None) -> Plot:
    """Each seat's total from turn to turn, with the best at the top. Totals may count down from `start`."""
    sign, places = 1 if most_wins else -1, dict[tuple[int, int], float]()
    for index, after in enumerate(race):
        places.setdefault((after.deal, 0), round(100 * index / len(race), 1))
        places[after.deal, after.turn] = round(100 * (index + 1) / len(race), 1)
    courses = [[0, *(sign * after.totals[seat] for after in race)] for seat in range(len(names))]
    scale = _scale([merit for course in courses for merit in course])
    shown = [*range(0, len(race), math.ceil(len(race) / MOST_POINTS)), len(race)]
    lines = [
        Line(name, [_point(at / len(race), courses[seat][at], scale) for at in shown], seat)
        for seat, name in enumerate(names)
    ]
    ticks = [(whole(shown_total(sign * tick, start)), _point(0, tick, scale)[1]) for tick in scale]
    return Plot(_with_badges(lines), ticks, _steps(places))


def _steps(places: Mapping[tuple[int, int], float]) -> list[tuple[int, float]]:
    """The deals, or a single deal's turns, as far as there is room. A deal begins with turn 0."""
    one_deal, steps = max(places)[0] == 1, list[tuple[int, float]]()
    for (deal, turn), x in places.items():
        if bool(turn) == one_deal and (not steps or x - steps[-1][1] >= _LABEL_WIDTH):
            steps.append((turn if one_deal else deal, x))
    return steps


def _scale(values: Sequence[float]) -> range:
    """A few round ticks that enclose the values."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if (max(values) - min(values)) / step <= 6)
    low = math.floor(min(values) / step) * step
    return range(low, max(math.ceil(max(values) / step) * step, low + step) + 1, step)


def _point(along: float, value: float, scale: range) -> tuple[float, float]:
    return round(100 * along, 1), round(100 * (scale[-1] - value) / (scale[-1] - scale[0]), 1)


def _with_badges(lines: list[Line]) -> list[Line]:
    """Each gets its initial, or if that is taken a later letter. They are pushed clear of each other."""
    if len(lines) < 2:
        return lines
    for reach in (1, None):  # all initials first
        for line in lines:
            letters = [*filter(str.isalnum, line.name.upper()), *ascii_uppercase][:reach]
            taken = {other.badge for other in lines}
            line.badge = line.badge or next((letter for letter in letters if letter not in taken), "")
    downwards = sorted(lines, key=lambda line: [y for _, y in reversed(line.points)])
    floor, ceiling = -math.inf, 100.0 + _BADGE_HEIGHT
    for line in downwards:
        line.badge_y = floor = max(line.points[-1][1], floor + _BADGE_HEIGHT)
    for line in reversed(downwards):
        line.badge_y = ceiling = round(min(line.badge_y, ceiling - _BADGE_HEIGHT), 1)
    return lines
