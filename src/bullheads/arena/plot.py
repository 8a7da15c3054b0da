"""A picture of a result: each bot's lead, with its 95% interval."""

import textwrap
import warnings
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from bullheads.arena.errors import CannotSave
from bullheads.arena.intervals import margin, with_margin
from bullheads.arena.saving import check_writable, saving
from bullheads.engine.variants import Variant
from bullheads.extras import needing
from bullheads.output.plain import plain
from bullheads.text import Plural, Text

_FORMATS = (".png", ".svg", ".pdf")
_INK, _FAINT = "#1f5f8b", "#dddddd"
# Names are shown as they are typed, dollar signs and all, and can be searched for in an SVG.
_STYLE: dict[Any, Any] = {"text.parse_math": False, "text.usetex": False, "svg.fonttype": "none"}
_FEW = 10  # bots. More are drawn closer together.


class Lead(NamedTuple):
    name: str
    lead: float
    error: float | None
    samples: int


def check_plot(path: Path) -> None:
    """Refuse now what would otherwise fail after a long match."""
    if path.suffix.lower() not in _FORMATS:
        raise CannotSave(
            Text("%(path)s: A plot's name ends in one of: %(ends)s.", path=path, ends=", ".join(_FORMATS))
        )
    with needing("plot"):
        import_module("matplotlib.figure")
    check_writable(path)


def plot_leads(path: Path, variant: Variant, deals: int, seed: int, leads: Sequence[Lead]) -> None:
    check_plot(path)
    if not leads:
        raise CannotSave(Text("%(path)s: There are no leads to draw.", path=path))
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a box in a name does no harm
        figure = Figure(
            figsize=(8, 1.4 + (0.55 if len(leads) <= _FEW else 0.3) * len(leads)),
            dpi=150,
            layout="constrained",
        )
        axes, places = figure.subplots(), range(len(leads))
        reaches = [margin(each.error or 0, each.samples) for each in leads]
        axes.axvline(0, color="grey", linewidth=1)
        axes.errorbar([each.lead for each in leads], places, xerr=reaches, fmt="o", color=_INK, capsize=4)
        axes.set_yticks(places, [textwrap.fill(plain(each.name), 30, max_lines=3) for each in leads])
        axes.set_ylim(len(leads) - 0.5, -0.5)
        figures = axes.secondary_yaxis("right")
        figures.set_yticks(places, [with_margin(*each[1:]).replace("-", "−") for each in leads])
        for side in (axes, figures):
            side.tick_params(axis="y", length=0)
            side.spines[["top", "left", "right"]].set_visible(False)
        axes.grid(color=_FAINT)
        axes.set_axisbelow(True)
        figure.supxlabel(
            str(Text("Lead over the others in bulls a deal, with 95%% interval (higher is better)")),
            size="medium",
        )
        facts = {"game": variant.title, "deals": Plural("%(num)s deal", "%(num)s deals", deals), "seed": seed}
        figure.suptitle(str(Text("%(game)s: %(deals)s, seed %(seed)s", **facts)))
        with saving(path):
            figure.savefig(path)
