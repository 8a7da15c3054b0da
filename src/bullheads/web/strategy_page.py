"""The strategy guide, with a small plot for each finding."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from fastapi import APIRouter
from starlette.responses import Response

from bullheads.games.rows.coach import guide
from bullheads.web.rendering import page
from bullheads.web.visitor import Visiting

router = APIRouter()
_TOP, _BOTTOM = 22, 134
_STEPS = (0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 25, 50)


@dataclass(frozen=True, slots=True)
class IntervalPlot:
    points: list[tuple[float, float, float]]  # x, y, and how far the interval reaches from y
    ticks: list[tuple[float, float]]  # a value and its height
    width: int = 320
    height: int = 170
    left: int = 38
    right: int = 316


@router.get("/strategy")
async def strategy_page(visitor: Visiting) -> Response:
    figures = guide.figures()
    facts = {"method": guide.METHOD, "sections": guide.SECTIONS, "sizes": guide.SIZES, "figures": figures}
    return page(
        visitor, "coach/strategy.html", plots={key: _plot(each) for key, each in figures.items()}, **facts
    )


def _plot(figures: Sequence[Sequence[float]]) -> IntervalPlot:
    ends = [0.0, *(mean + side * margin for mean, margin in figures for side in (-1, 1))]
    step = next(step for step in _STEPS if (max(ends) - min(ends)) / step <= 4.5)
    low, high = math.floor(min(ends) / step), max(math.ceil(max(ends) / step), 1)
    scale, plot = (_BOTTOM - _TOP) / ((high - low) * step), IntervalPlot([], [])

    def height(value: float) -> float:
        return round(_BOTTOM - (value - low * step) * scale, 1)

    pitch = (plot.right - plot.left) / len(figures)
    for index, (mean, margin) in enumerate(figures):
        plot.points.append(
            (round(plot.left + (index + 0.5) * pitch, 1), height(mean), round(margin * scale, 1))
        )
    plot.ticks.extend((tick * step, height(tick * step)) for tick in range(low, high + 1))
    return plot
