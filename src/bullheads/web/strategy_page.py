"""The strategy guide, with its tips first, and then a small plot for each finding."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from fastapi import APIRouter
from starlette.responses import Response

from bullheads.games.rows.coach import guide
from bullheads.language import Language
from bullheads.web.rendering import page
from bullheads.web.visitor import Visiting

router = APIRouter()
_STEPS = (0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 25, 50)


@dataclass(frozen=True, slots=True)
class IntervalPlot:
    """In percent of the plotted area, as in `plot.py`."""

    points: list[tuple[float, float, float]]  # x, y, and how far the interval reaches from y
    ticks: list[tuple[str, float]]  # a label and its height
    zero: float


@router.get("/strategy")
async def strategy_page(visitor: Visiting) -> Response:
    figures = guide.figures()
    facts = {"method": guide.METHOD, "sections": guide.SECTIONS, "sizes": guide.SIZES, "figures": figures}
    plots = {key: _plot(each, visitor.language) for key, each in figures.items()}
    return page(visitor, "coach/strategy.html", tips=guide.TIPS, plots=plots, **facts)


def _plot(figures: Sequence[Sequence[float]], say: Language) -> IntervalPlot:
    ends = [0.0, *(mean + side * margin for mean, margin in figures for side in (-1, 1))]
    step = next(step for step in _STEPS if (max(ends) - min(ends)) / step <= 4.5)
    low, high = math.floor(min(ends) / step), max(math.ceil(max(ends) / step), 1)
    scale = 100 / ((high - low) * step)

    def height(value: float) -> float:
        return round((high * step - value) * scale, 1)

    points = [
        (round(100 * (index + 0.5) / len(figures), 1), height(mean), round(margin * scale, 1))
        for index, (mean, margin) in enumerate(figures)
    ]
    ticks = [(say.number(tick * step), height(tick * step)) for tick in range(low, high + 1)]
    return IntervalPlot(points, ticks, height(0))
