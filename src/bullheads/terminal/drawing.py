"""The whole screen, as lines of 80 cells."""

from dataclasses import dataclass

from rich.text import Text as Line

from bullheads.games.felt import Choice
from bullheads.screens.messages import Happening
from bullheads.terminal import typing_in, wording
from bullheads.terminal.cards import ALARM, GOLD, HEIGHT, QUIET, WIDTH, block, fitted, spread, wrapped
from bullheads.terminal.felt import felt
from bullheads.terminal.state import State
from bullheads.text import Text

FELT, BAR = "#f4f1e8 on #14452f", "#f4f1e8 on #24352e"


@dataclass
class Pointer:
    """What the player is doing that the table does not know of."""

    cursor: Choice | None = None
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
    if not state.known:
        return wrapped([state.problem, state.delay or str(Text("Connecting…"))])
    cursor = None if pointer.showing else pointer.cursor
    return [
        fitted(_heading(state), WIDTH, BAR),
        *(fitted(line, WIDTH, FELT) for line in felt(state, cursor)),
        *_story(state, pointer, 4 + min(height - HEIGHT, 4)),
        *spread(state, state.hand if state.playing else (), cursor),
        *block([] if pointer.showing else wrapped(_prompt(state, pointer)), 3),
        fitted(_keys(state, hosted), WIDTH, BAR),
    ]


def _heading(state: State) -> Line:
    table = state.table
    where = state.game["progress"] if state.started else Text("Lobby")
    aside = state.time_left or table["goal"]
    line = Line.assemble((f" {table['title']}", GOLD), f" · {where}  ")
    room = WIDTH - 1 - line.cell_len
    return line.append(aside.rjust(room), QUIET) if len(aside) <= room else line


def _story(state: State, pointer: Pointer, height: int) -> list[Line]:
    """What has happened since the player's last move, or cards to choose from that lie nowhere else."""
    offered = [choice["card"] for choice in state.choices if not pointer.showing]
    for zone in state.zones:
        own = state.seat is not None and zone.seat == state.seat and zone.kind != "hand"
        if own and (cards := [card for card in zone.cards if card in offered]):
            title = Line(f" {zone.label}: {' '.join(map(str, zone.cards))}")
            return block([title, *spread(state, cards, pointer.cursor)], height)
    talk = [fitted(f" {wording.said(line)}", WIDTH - 1, "italic #9fd4ff") for line in state.talk]
    if not state.started:
        return block(talk[-height:], height)
    if state.laid:
        told = " ".join(wording.sentences(state, state.laid.layout["events"]))
        return block(wrapped([Line(str(wording.laid_out(state)), GOLD), told]), height)
    recent: list[Happening] = []
    for turn in reversed([turn for turn in state.turns if turn.deal == state.game["deal"]]):
        recent[:0] = turn.events
        moved = (each.get("seat") for event in turn.events for each in (event, *event.get("traces", ())))
        if state.seat is None or state.seat in moved:
            break
    height -= len(talk[-1:])
    while True:
        lines = wrapped([" ".join(wording.sentences(state, recent)), Line(state.game["note"] or "", QUIET)])
        others = [event for event in recent if event.get("seat", -1) != state.seat]
        if len(lines) <= height or not recent[1:]:
            return block(lines, height) + talk[-1:]
        recent.remove((others or recent)[0])


def _prompt(state: State, pointer: Pointer) -> list[Line]:
    standing, status = str(wording.standing(state)), state.game["status"] if state.started else ""
    if state.asked:
        first = Line.assemble((standing and f"{standing} ", ALARM), (state.play["prompt"] or "", GOLD))
    elif state.pick is not None and not standing:
        first = Line(f"{Text('You picked %(card)s. You can still change.', card=state.pick)} {status}")
    elif result := state.started and state.game["result"]:
        first = Line.assemble(
            (result["headline"], GOLD), " ", " ".join(filter(None, (result["reason"], standing)))
        )
    else:
        first = Line(f"{standing} {status}".strip())
    first.append_text(_buttons(state, pointer.cursor))
    detail = wording.preview(state, pointer.cursor) if pointer.cursor else ""
    if state.asked and not detail:
        detail = str(Text("Use the arrows or type a number, then press Enter."))
    if state.problem:
        return [first, Line(state.problem, ALARM)]
    typed = f"[{pointer.typed}_] " if pointer.typed else ""
    return [first, Line(state.delay, ALARM), Line.assemble((typed, GOLD), detail)]


def _buttons(state: State, cursor: Choice | None) -> Line:
    """For the choices that have no card or zone to stand for them, and no key."""
    line = Line()
    for choice in state.choices:
        if choice["card"] is choice["zone"] is None and choice["value"] is not None:
            text = f"[{typing_in.name_of(state, choice)}] {choice['label']}"
            style = "reverse" if choice == cursor else ""
            line.append("  ").append_text(Line.assemble((text, style), meta={"label": choice["label"]}))
    return line


def closing(state: State) -> Choice | None:
    """The move that names nothing, such as ending one's turn."""
    return next((choice for choice in state.choices if choice["value"] is None), None)


def keys(state: State, hosted: bool) -> dict[str, Text | str]:
    """The keys that do something now, with the most pressing first."""
    starts, seated, done = state.hosting and not state.playing, state.seat is not None, closing(state)
    offers: tuple[tuple[str, Text | str, object], ...] = (
        ("b", Text("Take my seat back"), state.stood_in),
        ("d", done["label"] if done else "", done),
        ("u", Text("Undo"), state.laid),
        ("p", Text("Resume"), state.table["paused"] and (seated or state.hosting)),
        ("r", Text("Rematch") if state.started else Text("Start"), starts),
        ("a", Text("Add a bot"), starts and not state.started),
        ("c", Text("Coach"), state.playing and seated and state.table["coach"]),
        ("t", Text("Chat"), hosted and state.you),
        ("l", Text("Last turn"), state.started),
        ("s", Text("Scores"), state.started),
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
