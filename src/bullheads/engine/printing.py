"""A view as a table looks, for a terminal and for a notebook."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bullheads.engine.view import View


def as_text(view: "View", names: Sequence[str] = ()) -> str:
    return "\n".join(_lines(view, names or [f"P{seat + 1}" for seat in range(view.rules.players)]))


def as_html(view: "View", names: Sequence[str] = ()) -> str:
    return f"<pre>{escape(as_text(view, names))}</pre>"


def _lines(view: "View", names: Sequence[str]) -> Iterator[str]:
    yield f"{view.rules.variant.title} · {view.progress}"
    for zone in view.scene().zones:
        owner = "" if zone.seat in (None, view.seat) else f"{names[zone.seat or 0]}: "
        cards = " ".join([*map(str, zone.cards), *"·" * zone.free])
        yield f"{owner}{zone.label}  {cards}  {zone.note or ''}".rstrip()
    yield "  ".join(f"{name} {a + b}" for name, a, b in zip(names, view.totals, view.scores, strict=True))
