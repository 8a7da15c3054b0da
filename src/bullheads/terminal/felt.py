"""The middle of the screen: the seats beside the zones, the lobby and the score sheet."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text as Line

from bullheads.engine import printing
from bullheads.games.felt import Choice
from bullheads.terminal import cards, wording
from bullheads.terminal.cards import ALARM, GOLD, QUIET, WIDTH, block, fitted, fitting, wrapped
from bullheads.terminal.middle import middle
from bullheads.terminal.state import State
from bullheads.text import Text, whole

LINES, POOL_COLUMNS = 12, 9
_WIDE, _NARROW, _DEALS_SHOWN = 50, 36, 6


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
        lying = [zone for zone in state.zones if zone.seat is None and zone.cards]
        if lying and not any(zone.name or zone.free or zone.cards[1:] for zone in lying):
            width = _NARROW
        left, right = middle(state, cursor, width, LINES), _seats(state, width)
    pairs = zip(block(left[:LINES], LINES), block(right[:LINES], LINES), strict=True)
    return [fitted(one, width) + other for one, other in pairs]


def sheet(state: State) -> list[Line]:
    """The first deal's sum if it has one, or else the latest deals, and the totals."""
    if (worked := state.game["score_sum"]) and state.game["deal"] == 1:
        label, headings, figures = "", worked["headings"], worked["seats"]
    else:
        deals = list(enumerate(state.sheet, 1))[-_DEALS_SHOWN:]
        label = f"{Text('Deal')}:{' …' * (len(state.sheet) > len(deals))}" if deals else ""
        headings = [str(number) for number, _ in deals]
        figures = [[whole(state.points(deal[seat])) for _, deal in deals] for seat in range(len(state.names))]
    widths = [max(cell_len(heading) + 2, 6) for heading in headings]
    room = min(WIDTH - 18 - sum(widths), 25)

    def line(place: str, name: str, cells: Sequence[str], total: object, style: str) -> Line:
        columns = "".join(map(str.rjust, cells, widths)) + f"{total!s:>9}"
        return Line.assemble(f"{place:>4} ", fitted(name, room), columns, style=style)

    lines = [
        line(
            "",
            fitted(str(Text("Player")), room - cell_len(label)).plain + label,
            headings,
            Text("Total"),
            QUIET,
        )
    ]
    for seat in wording.by_place(state):
        place, total = f"{state.game['places'][seat]}.", whole(state.game["seats"][seat]["total"])
        lines.append(
            line(place, state.names[seat], figures[seat], total, "bold" if seat == state.seat else "")
        )
    return lines


def sums(state: State) -> Iterator[str]:
    """Of a later deal, which the sheet has no room for."""
    if state.game["score_sum"] and state.game["deal"] > 1:
        yield str(Text("Deal %(deal)s", deal=state.game["deal"]))
        for seat in wording.by_place(state):
            yield f"{state.names[seat]} · {printing.sum_of(wording.score_sum(state, seat))}"
        yield ""


def _seats(state: State, left: int) -> list[Line]:
    """Each seat's latest card, and under it what the seat holds. Where there is one line, the more useful."""
    game, settings = state.game, state.table["settings"]
    one_figure = settings["options"].get("deals") == 1 and not settings["count_down"]
    room, roomy = WIDTH - left - (18 if one_figure else 22), left == _WIDE and 2 * len(game["seats"]) < LINES
    headings = f"{'' if one_figure else Text('Deal')!s:>7.7}{Text('Total')!s:>7.6}"
    lines = [fitted(f" {Text('Players')}", WIDTH - left - 14, QUIET).append(headings)]
    for seat, (who, shown) in enumerate(zip(state.table["players"], game["seats"], strict=True)):
        marks = {"~": who["stand_in"], "?": not who["here"], "…": seat in game["waiting_for"], " ": True}
        name, held = fitted(who["name"], 9, GOLD if seat == state.seat else ""), _holdings(state, seat)
        played = _played(state, seat) if left == _WIDE else Line()
        beside = fitted(played if roomy or played else fitting(held, room), room)
        figures = (
            f"{'' if one_figure else whole(state.points(shown['deal'])).rjust(4)}{whole(shown['total']):>7}"
        )
        lines.append(Line.assemble((next(filter(marks.get, marks)), QUIET), name, " ", beside, figures))
        if held and roomy:
            lines.append(Line(f"  {fitting(held, WIDTH - left - 2)}", QUIET))
    return [Line(), *lines] if len(lines) < LINES else lines


def _holdings(state: State, seat: int) -> list[object]:
    """A few words each, the hand first."""
    hand, others = list[object](), list[object]()
    for zone in (zone for zone in state.zones if zone.seat == seat):
        if zone.kind in ("hand", "held"):
            extras = " ".join(str(card) for card in zone.cards if card in state.variant.deck.extras)
            hand += filter(None, (extras, *zone.notes))
        elif zone.notes:
            others.append(f"{zone.label} {zone.cards[-1] if zone.cards else '-'}")
    return hand + others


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
