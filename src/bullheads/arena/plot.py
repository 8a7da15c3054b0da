"""A picture of a match's result: each bot's lead, with its 95% interval."""

import textwrap
import warnings
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from bullheads.arena.errors import CannotPlot
from bullheads.arena.intervals import margin, with_margin
from bullheads.extras import needing
from bullheads.text import Text

_FORMATS = (".png", ".svg", ".pdf")
_INK, _FAINT = "#1f5f8b", "#dddddd"
# Names are shown as they are typed, dollar signs and all, and can be searched for in an SVG.
_STYLE: dict[Any, Any] = {"text.parse_math": False, "text.usetex": False, "svg.fonttype": "none"}


def check_plot(path: Path) -> None:
    """Refuse now what would otherwise fail after a long match."""
    if path.suffix.lower() not in _FORMATS:
        raise CannotPlot(
            Text("%(path)s: A plot's name ends in one of: %(ends)s.", path=path, ends=", ".join(_FORMATS))
        )
    with needing("plot"):
        import_module("matplotlib.figure")
    try:
        is_new = not path.exists()
        path.open("ab").close()
        if is_new:
            path.resolve().unlink()
    except OSError as error:
        raise _unwritable(path, error) from None


def plot_leads(path: Path, title: str, seats: Sequence[dict[str, Any]], sets: int) -> None:
    """`seats` is as in the arena's JSON."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a box in a name does no harm
        figure = Figure(figsize=(8, 1.4 + 0.55 * len(seats)), dpi=150, layout="constrained")
        axes, places = figure.subplots(), range(len(seats))
        leads = [seat["lead"] for seat in seats]
        reaches = [margin(seat["lead_error"] or 0, sets) for seat in seats]
        axes.axvline(0, color="grey", linewidth=1)
        axes.errorbar(leads, places, xerr=reaches, fmt="o", color=_INK, capsize=4)
        axes.set_yticks(places, [textwrap.fill(seat["bot"], 30, max_lines=3) for seat in seats])
        axes.set_ylim(len(seats) - 0.5, -0.5)
        figures = axes.secondary_yaxis("right")
        figures.set_yticks(places, [_figure(seat, sets) for seat in seats])
        for side in (axes, figures):
            side.tick_params(axis="y", length=0)
            side.spines[["top", "left", "right"]].set_visible(False)
        axes.grid(color=_FAINT)
        axes.set_axisbelow(True)
        figure.supxlabel(
            str(Text("Lead over the others in bulls a deal, with 95%% interval (higher is better)")),
            size="medium",
        )
        figure.suptitle(title)
        try:
            figure.savefig(path)
        except OSError as error:
            raise _unwritable(path, error) from None


def _figure(seat: dict[str, Any], sets: int) -> str:
    return with_margin(seat["lead"], seat["lead_error"], sets).replace("-", "−")


def _unwritable(path: Path, error: OSError) -> CannotPlot:
    return CannotPlot(
        Text("%(path)s: The plot cannot be written: %(reason)s.", path=path, reason=error.strerror)
    )
