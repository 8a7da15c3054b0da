"""The whole screen, as lines of 80 cells."""

from dataclasses import dataclass

from rich.text import Text as Line

from bullheads.terminal import wording
from bullheads.terminal.cards import (
    ALARM,
    BAR,
    FELT,
    GOLD,
    HEIGHT,
    QUIET,
    WIDTH,
    block,
    fitted,
    spread,
    wrapped,
)
from bullheads.terminal.felt import felt
from bullheads.terminal.state import State, Value
from bullheads.text import Text


@dataclass
class Pointer:
    """What the player is doing that the table does not know of."""

    cursor: Value | None = None
    typed: str = ""
    showing: bool = False  # a turn's cards are being placed


def screen(state: State, pointer: Pointer, width: int, height: int, *, hosted: bool) -> list[Line]:
    if width < WIDTH or height < HEIGHT:
        facts = {"width": width, "height": height, "columns": WIDTH, "lines": HEIGHT}
        small = Text(
            "This terminal is %(width)s x %(height)s, and the table needs %(columns)s x %(lines)s. "
            "Enlarge it, or press q and use --plain.",
            **facts,
        )
        return wrapped([str(small)], max(width - 2, 1))
    if not state.table:
        return wrapped([state.problem, state.delay or str(Text("Connecting…"))])
    cursor = None if pointer.showing else pointer.cursor
    holding = state.play.get("hand", []) if state.playing else []
    picking = bool(state.choices) and state.game["decision"] == "play"
    return [
        fitted(_heading(state), WIDTH, BAR),
        *(fitted(line, WIDTH, FELT) for line in felt(state, cursor)),
        *_story(state, pointer, 4 + min(height - HEIGHT, 4)),
        *spread(state, holding, cursor, clickable=picking),
        *block([] if pointer.showing else wrapped(_prompt(state, pointer)), 3),
        fitted(_keys(state, hosted), WIDTH, BAR),
    ]


def _heading(state: State) -> Line:
    table, left = state.table, state.seconds_left
    where = state.game.get("progress") or Text("Lobby")
    aside = table["goal"] if left is None else f"{Text('Seconds left')}: {left}"
    line = Line.assemble((f" {table['title']}", GOLD), f" · {where}  ")
    room = WIDTH - 1 - line.cell_len
    return line.append(aside.rjust(room), QUIET) if len(aside) <= room else line


def _story(state: State, pointer: Pointer, height: int) -> list[Line]:
    game = state.game
    events = state.turns[-1].events if state.turns else []
    if game.get("taken") and state.choices and not pointer.showing:
        taken = Line(f" {Text('Taken')}: {wording.listed(game['taken']['cards'])}")
        return block([taken, *spread(state, state.choices, pointer.cursor, clickable=True)], height)
    talk = [fitted(f" {wording.said(line)}", WIDTH - 1, "italic #9fd4ff") for line in state.talk]
    if not game:
        return block(talk[-height:], height)
    if pointer.showing or game["decision"] in ("row", "keep"):
        told = wrapped(wording.sentence(state, event) for event in events)[1 - height :]
    else:
        told = wrapped([state.summary, Line(game["note"] or "", QUIET)])
    return block(told, height - len(talk[-1:])) + talk[-1:]


def _prompt(state: State, pointer: Pointer) -> list[Line]:
    standing, status = wording.standing(state), state.game.get("status", "")
    if state.asked:
        first = Line.assemble((standing and f"{standing} ", ALARM), (state.play["prompt"], GOLD))
    elif state.pick is not None and not standing:
        first = Line(f"{Text('You picked %(card)s. You can still change.', card=state.pick)} {status}")
    elif result := state.game.get("result"):
        first = Line.assemble((result["headline"], GOLD), f" {standing}")
    else:
        first = Line(f"{standing} {status}".strip())
    detail = wording.preview(state, pointer.cursor) if pointer.cursor is not None else ""
    if state.asked and not detail:
        detail = str(Text("Use the arrows or type a number, then press Enter."))
    if state.problem:
        return [first, Line(state.problem, ALARM)]
    typed = f"[{pointer.typed}_] " if pointer.typed else ""
    return [first, Line(state.delay, ALARM), Line.assemble((typed, GOLD), detail)]


def keys(state: State, hosted: bool) -> dict[str, Text]:
    """The keys that do something now, with the most pressing first."""
    starts = state.hosting and not state.playing
    offers = (
        ("b", Text("Take my seat back"), state.stood_in),
        ("p", Text("Resume"), state.table.get("paused") and (state.play or state.hosting)),
        ("r", Text("Rematch") if state.game else Text("Start"), starts),
        ("a", Text("Add a bot"), starts and not state.game),
        ("c", Text("Coach"), state.playing and state.play and state.table["coach"]),
        ("t", Text("Chat"), hosted and state.you),
        ("l", Text("Last turn"), state.game),
        ("s", Text("Scores"), state.game),
        ("?", Text("Help"), True),
        ("q", Text("Quit"), True),
    )
    return {key: label for key, label, applies in offers if applies}


def _keys(state: State, hosted: bool) -> Line:
    parts = [
        Line.assemble((f" {key}", GOLD), f" {label} ", meta={"key": key})
        for key, label in keys(state, hosted).items()
    ]
    if state.choices:
        parts.insert(-2, Line.assemble((" ←→ Enter", GOLD), f" {Text('Play')} ", meta={"key": "enter"}))
    while sum(part.cell_len for part in parts) > WIDTH:
        del parts[-3]  # help and quitting always stay
    return Line().join(parts)
