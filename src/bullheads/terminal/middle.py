"""The zones in the middle of the table, as large as their number allows."""

from collections.abc import Sequence
from dataclasses import replace

from rich.text import Text as Line

from bullheads.engine.scene import Zone
from bullheads.games.felt import Choice
from bullheads.terminal import cards, wording
from bullheads.terminal.cards import ALARM, GOLD, QUIET, block, fitted, fitting, wrapped
from bullheads.terminal.state import State

_OUTLINE = "#5f8f78"
_FOOTING = 3  # lines


def middle(state: State, cursor: Choice | None, width: int, height: int) -> list[Line]:
    """Under them are face-down cards and one's own zones, which move up while the middle is empty."""
    near = {
        index: zone
        for index, zone in enumerate(state.zones)
        if zone.seat in (None, state.seat) and zone.kind != "hand"
    }
    shown = {index: zone for index, zone in near.items() if zone.seat is None and zone.cards}
    shown = shown or {index: _labelled(zone) for index, zone in near.items() if zone.cards}
    others = [replace(zone, seat=None) for index, zone in near.items() if zone.notes and index not in shown]
    footing = _footing(state, others, width)
    height -= len(footing)
    places = max((len(zone.cards) + zone.free for zone in shown.values()), default=0)
    columns = -(-len(shown) // height) or 1
    large = 2 * len(shown) <= height and 4 * places + 10 <= width
    name_width = max((len(zone.name) for zone in shown.values()), default=0)
    lines: list[Line] = []
    for index, zone in shown.items():
        mark = " " if not cursor or cursor["zone"] != index else "▶" if cursor["card"] is None else "→"
        start = Line.assemble((mark, GOLD), (zone.name.rjust(name_width), "bold"))
        zone = zone if zone.notes else _labelled(zone)
        if large:
            drawn = [Line()] * (3 * len(shown) <= height) + _large(state, zone, start, places, width)
        elif columns > 1 and places > 1:
            drawn = [_crowded(state, zone, start, width // columns)]
        else:
            drawn = [_small(state, zone, start, width if columns == 1 else None)]
        lines += [Line.assemble(line, meta={"zone": index}) for line in drawn]
    cells = [fitted(line, width // columns) for line in lines]
    rows = [Line().join(cells[at : at + columns]) for at in range(0, len(cells), columns)]
    return block(rows, height) + footing


def _labelled(zone: Zone) -> Zone:
    return replace(zone, notes=(*zone.notes, zone.label))


def _footing(state: State, zones: Sequence[Zone], width: int) -> list[Line]:
    """Where they are too many for a line each, those of a label share one, with their top cards."""
    lines = wrapped((" ".join(line.split()) for line in wording.zones(state, zones)), width - 2)
    if len(lines) <= _FOOTING:
        return lines
    tops: dict[str, list[object]] = {}
    for zone in zones:
        tops.setdefault(str(zone.label), []).append(zone.cards[-1] if zone.cards else zone.notes[0])
    each = (f"{label}: {' '.join(map(str, cards))}" for label, cards in tops.items())
    return block(wrapped([" · ".join(each)], width - 2), _FOOTING)


def _large(state: State, zone: Zone, start: Line, places: int, width: int) -> list[Line]:
    size = 5 if places <= 5 or zone.marks else 3
    top, bottom = start + " ", Line(" " * (start.cell_len + 1))
    for card in zone.cards:
        for line, part in zip((top, bottom), cards.face(state, card, size), strict=True):
            line.append_text(part).append(" ")
    for mark in map(str, zone.marks or [""] * zone.free):
        top.append(f"┌{' ' * (size - 2)}┐ ", _OUTLINE)
        if len(mark) <= size - 2:
            bottom.append("└", _OUTLINE).append(mark.center(size - 2), GOLD).append("┘ ", _OUTLINE)
        else:
            bottom.append(mark.center(size)[: size + 1].ljust(size + 1), GOLD)
    if zone.marks:
        return [top, bottom]
    gap = " " * (size + 1) * (places - len(zone.cards) - zone.free)
    room = width - top.cell_len - len(gap) - 1
    style = ALARM if zone.name and not zone.free else GOLD if zone.notes[2:] else QUIET
    first, rest = fitting(zone.notes[:1], room), fitting(zone.notes[1:], room)
    return [top.append(gap + first), bottom.append(gap + rest, style)]


def _small(state: State, zone: Zone, start: Line, width: int | None) -> Line:
    """With a `width`, its notes follow. Its lowest cards go if it is too long."""
    lying = zone.cards[-((width - 14) // 4) :] if width else zone.cards
    line = start + Line().join(cards.small(state, card) for card in lying)
    size = len(zone.cards) + zone.hidden
    if len(lying) < len(zone.cards) or (zone.hidden and not width):
        line.append(f"×{size}")
    if width:
        line.append("   ·" * zone.free, _OUTLINE)
        line.append(f" {fitting(zone.notes, width - line.cell_len - 2)}")
    return line


def _crowded(state: State, zone: Zone, start: Line, width: int) -> Line:
    """The figure of its first note, its cards without their bulls, and its free places."""
    line = start + Line.assemble((str(zone.notes[0]).split()[0].rjust(3), "bold"), ("│", _OUTLINE))
    room = (width - line.cell_len + 1) // 3
    places = [*(cards.tiny(state, card) for card in zone.cards), *[Line(" ·", _OUTLINE)] * zone.free]
    return line + Line(" ").join(places[-room:])
