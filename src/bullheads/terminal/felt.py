"""The middle of the screen: the rows or a draft, the seats, the lobby and the score sheet."""

from rich.cells import cell_len
from rich.text import Text as Line

from bullheads.screens import Json
from bullheads.terminal import wording
from bullheads.terminal.cards import ALARM, GOLD, QUIET, WIDTH, block, face, fitted, grid, on_click, wrapped
from bullheads.terminal.state import State, Value
from bullheads.text import Text

LINES, DRAFT_COLUMNS = 12, 9
_LEFT, _DEALS_SHOWN = 48, 6


def felt(state: State, cursor: Value | None) -> list[Line]:
    game = state.game
    if not game:
        return _lobby(state)
    if game["result"]:
        return block([Line(f" {Text('Game over')}", GOLD), *sheet(state)], LINES)
    if game["draft"]:
        left = grid(state, game["draft"]["pool"], cursor, DRAFT_COLUMNS, LINES, clickable=bool(state.choices))
    else:
        left = _rows(state, cursor)
    return [fitted(one, _LEFT) + other for one, other in zip(left, _seats(state), strict=True)]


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
        lines.append(line(place, state.name(seat), scores, total, "bold" if seat == state.seat else ""))
    return lines


def _lobby(state: State) -> list[Line]:
    left = block(
        wrapped([Line(str(Text("Players")), GOLD), *wording.people(state)], _LEFT - 2)[:LINES], LINES
    )
    terms: list[Line | str] = [
        Line(str(Text("Table %(code)s", code=state.table["code"])), GOLD),
        *wording.terms(state),
    ]
    right = block(wrapped(terms, WIDTH - _LEFT - 2)[:LINES], LINES)
    return [fitted(one, _LEFT) + other for one, other in zip(left, right, strict=True)]


def _rows(state: State, cursor: Value | None) -> list[Line]:
    rows, choosing = state.game["rows"], bool(state.choices) and state.game["decision"] == "row"
    places = max(len(row["cards"]) + row["free"] for row in rows)
    width = 5 if places <= 5 else 3
    landing = state.play.get("previews", {}).get(str(cursor), {})
    lines: list[Line] = []
    for index, row in enumerate(rows):
        mark = "▶" if choosing and index == cursor else "→" if landing.get("row") == index else " "
        top, bottom = Line.assemble((mark, GOLD), (f"{row['label']} ", "bold")), Line("   ")
        for card in row["cards"]:
            for line, part in zip((top, bottom), face(state, card, width), strict=True):
                line.append_text(part).append(" ")
        top.append(("┌" + " " * (width - 2) + "┐ ") * row["free"], "#5f8f78")
        bottom.append(("└" + " " * (width - 2) + "┘ ") * row["free"], "#5f8f78")
        gap = " " * (width + 1) * (places - len(row["cards"]) - row["free"])
        top.append(gap + row["bulls_text"])
        end = f" ={row['end']}" if row["end"] else ""
        bottom.append(gap + row["free_text"] + end, QUIET if row["free"] else ALARM)
        for line in (top, bottom) if choosing else ():
            line.stylize(on_click(choice=index))
        lines += [Line(), top, bottom] if 3 * len(rows) <= LINES else [top, bottom]
    if state.seat is not None and (held := state.game["seats"][state.seat].get("holding")):
        lines += wrapped([wording.own_row(held)], _LEFT - 2)
    return block(lines, LINES)


def _seats(state: State) -> list[Line]:
    game, played = state.game, _played(state)
    headings = fitted(f" {Text('Players')}", 17) + f"{Text('Deal')!s:>7.7}{Text('Total')!s:>7.6}"
    lines = [fitted(headings, WIDTH - _LEFT, QUIET)]
    for seat, (who, shown) in enumerate(zip(state.table["players"], game["seats"], strict=True)):
        mark = (
            "~"
            if who["stand_in"]
            else "?"
            if not who["here"]
            else "…"
            if seat in game["waiting_for"]
            else " "
        )
        name = fitted(who["name"], 9, GOLD if seat == state.seat else "")
        figures = f"{state.points(shown['deal']):>4}{shown['total']:>7}"
        lines.append(Line.assemble((mark, QUIET), name, " ", fitted(played.get(seat, ""), 9), figures))
        if (held := shown.get("holding")) and 2 * len(game["seats"]) < LINES:
            facts = {"row": wording.listed(held["own_row"][-1:]), "hand": held["hand"]}
            lines.append(Line(f"  {Text('#-row %(row)s, hand %(hand)s', **facts)}", QUIET))
    return block([Line(), *lines], LINES) if len(lines) < LINES else lines


def _played(state: State) -> dict[int, Line]:
    """Each seat's latest card, and the row that it joined or took."""
    if draft := state.game["draft"]:
        return {seat: face(state, picks[-1], 3)[0] for seat, picks in enumerate(draft["picks"]) if picks}
    played = {shown["seat"]: face(state, shown["card"], 3)[0] for shown in state.game["shown"]}
    events: list[Json] = (
        state.turns[-1].events if state.turns and state.turns[-1].deal == state.game["deal"] else []
    )
    for event in events:
        if event["kind"] == "reveal":
            played = {seat: face(state, card, 3)[0] for seat, card in enumerate(event["cards"])}
        elif "after" in event:
            took = event["kind"] == "take"
            fate = f" {'✗' if took else '→'} {event['after']['label']}", ALARM if took else ""
            played[event["seat"]] = Line.assemble(face(state, event["card"], 3)[0], fate)
    return played
