"""The middle of the screen: the scene's zones, the seats, the lobby and the score sheet."""

from collections.abc import Sequence
from dataclasses import replace

from rich.cells import cell_len
from rich.text import Text as Line

from bullheads.engine import printing
from bullheads.engine.scene import Zone
from bullheads.games.felt import Choice
from bullheads.terminal import cards, wording
from bullheads.terminal.cards import ALARM, GOLD, QUIET, WIDTH, block, fitted, wrapped
from bullheads.terminal.state import State
from bullheads.text import Text

LINES, POOL_COLUMNS = 12, 9
_WIDE, _NARROW, _DEALS_SHOWN = 48, 36, 6


def felt(state: State, cursor: Choice | None) -> list[Line]:
    width = _WIDE
    if not state.started:
        title = Line(str(Text("Table %(code)s", code=state.table["code"])), GOLD)
        left = wrapped([Line(str(Text("Players")), GOLD), *wording.people(state)], width - 2)
        right = wrapped([title, *wording.terms(state)], WIDTH - width - 2)
    elif state.game["result"]:
        return block([Line(f" {Text('Game over')}", GOLD), *sheet(state)], LINES)
    elif state.pool:
        left, right = cards.grid(state, state.pool.cards, cursor, POOL_COLUMNS, LINES), _seats(state, width)
    else:
        if not any(zone.name or zone.cards[1:] for zone in state.zones if zone.seat is None):
            width = _NARROW
        left, right = _middle(state, cursor, width), _seats(state, width)
    pairs = zip(block(left[:LINES], LINES), block(right[:LINES], LINES), strict=True)
    return [fitted(one, width) + other for one, other in pairs]


def sheet(state: State) -> list[Line]:
    """The latest deals, and the totals."""
    deals = list(enumerate(state.sheet, 1))[-_DEALS_SHOWN:]

    def line(place: object, name: str, scores: list[int], total: object, style: str) -> Line:
        figures = "".join(f"{score!s:>6}" for score in scores) + f"{total!s:>9}"
        return Line.assemble(f"{place!s:>4} ", fitted(name, 25), figures, style=style)

    label = f"{Text('Deal')}:{' …' * (len(state.sheet) > len(deals))}" if deals else ""
    heading = fitted(str(Text("Player")), 25 - cell_len(label)).plain + label
    lines = [line("", heading, [number for number, _ in deals], Text("Total"), QUIET)]
    for seat in wording.by_place(state):
        place, total = f"{state.game['places'][seat]}.", state.game["seats"][seat]["total"]
        scores = [state.points(deal[seat]) for _, deal in deals]
        lines.append(line(place, state.names[seat], scores, total, "bold" if seat == state.seat else ""))
    return lines


def _middle(state: State, cursor: Choice | None, width: int) -> list[Line]:
    """The rows or piles, as large as their number allows. Under them, face-down cards and one's own zones."""
    shown = {index: zone for index, zone in enumerate(state.zones) if zone.seat is None and zone.cards}
    near = (zone for zone in state.zones if zone.seat in (None, state.seat) and zone.kind != "hand")
    others = [replace(zone, seat=None) for zone in near if zone.notes and zone not in shown.values()]
    footing = wrapped((" ".join(line.split()) for line in wording.zones(state, others)), width - 2)[:3]
    height = LINES - len(footing)
    places = max((len(zone.cards) + zone.free for zone in shown.values()), default=0)
    lines: list[Line] = []
    for index, zone in shown.items():
        mark = " " if not cursor or cursor["zone"] != index else "▶" if cursor["card"] is None else "→"
        start = Line.assemble((mark, GOLD), (zone.name, "bold"))
        if 2 * len(shown) <= height:
            drawn = [Line()] * (3 * len(shown) <= height) + _large(state, zone, start, places, width)
        else:
            drawn = [start + Line().join(cards.small(state, card) for card in zone.cards)]
            size = f"×{len(zone.cards) + zone.hidden}" if zone.hidden else ""
            room = width - drawn[0].cell_len - 2
            drawn[0].append(f" {_fitting(zone.notes, room)}" if len(shown) <= height else size)
        lines += [Line.assemble(line, meta={"zone": index}) for line in drawn]
    columns = -(-len(lines) // height) or 1
    cells = [fitted(line, width // columns) for line in lines]
    return (
        block([Line().join(cells[at : at + columns]) for at in range(0, len(cells), columns)], height)
        + footing
    )


def _large(state: State, zone: Zone, start: Line, places: int, width: int) -> list[Line]:
    size = 5 if places <= 5 else 3
    top, bottom = start + " ", Line(" " * (start.cell_len + 1))
    for card in zone.cards:
        for line, part in zip((top, bottom), cards.face(state, card, size), strict=True):
            line.append_text(part).append(" ")
    gap = " " * (size + 1) * (places - len(zone.cards) - zone.free)
    top.append(("┌" + " " * (size - 2) + "┐ ") * zone.free + gap, "#5f8f78")
    bottom.append(("└" + " " * (size - 2) + "┘ ") * zone.free + gap, "#5f8f78")
    room = width - top.cell_len - 1
    style = ALARM if zone.name and not zone.free else GOLD if zone.notes[2:] else QUIET
    return [top.append(_fitting(zone.notes[:1], room)), bottom.append(_fitting(zone.notes[1:], room), style)]


def _fitting(notes: Sequence[object], room: int) -> str:
    """As many as fit, and at least the first."""
    text = ", ".join(map(str, notes))
    return _fitting(notes[:-1], room) if notes[1:] and cell_len(text) > room else text


def _seats(state: State, left: int) -> list[Line]:
    """Each seat's latest card, and under it what the seat holds. Beside a narrow middle, only the latter."""
    game, room = state.game, WIDTH - left - 22
    headings = fitted(f" {Text('Players')}", room + 8) + f"{Text('Deal')!s:>7.7}{Text('Total')!s:>7.6}"
    lines = [fitted(headings, WIDTH - left, QUIET)]
    for seat, (who, shown) in enumerate(zip(state.table["players"], game["seats"], strict=True)):
        marks = {"~": who["stand_in"], "?": not who["here"], "…": seat in game["waiting_for"], " ": True}
        name = fitted(who["name"], 9, GOLD if seat == state.seat else "")
        held = ", ".join(_in_short(zone) for zone in state.zones if zone.seat == seat and zone.notes)
        beside = fitted(held if left == _NARROW else _played(state, seat), room)
        figures = f"{state.points(shown['deal']):>4}{shown['total']:>7}"
        lines.append(Line.assemble((next(filter(marks.get, marks)), QUIET), name, " ", beside, figures))
        if held and left == _WIDE and 2 * len(game["seats"]) < LINES:
            lines.append(Line(f"  {held}", QUIET))
    return [Line(), *lines] if len(lines) < LINES else lines


def _in_short(zone: Zone) -> str:
    if zone.kind in ("hand", "held"):
        return printing.notes(zone)
    return f"{zone.label} {zone.cards[-1] if zone.cards else '-'}"


def _played(state: State, seat: int) -> Line:
    """Its latest card, and the row that this joined or took."""
    waiting = [zone.cards[0] for zone in state.zones if (zone.kind, zone.seat) == ("shown", seat)]
    if not (trace := state.traces.get(seat)):
        return Line().join(cards.face(state, card, 3)[0] for card in waiting)
    line = cards.face(state, trace["card"], 3)[0]
    if trace["zone"] is not None:
        sign, style = ("✗", ALARM) if trace["takes"] else ("→", "")
        line.append(f" {sign} {state.zones[trace['zone']].name}", style)
    return line
