"""Cards and lines of styled text. Nothing here reads markup, so names and chat stay text."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.style import Style
from rich.text import Text as Line

from bullheads.terminal.state import State, Value

WIDTH, HEIGHT = 80, 24
GOLD, QUIET, ALARM = "bold #ffd666", "#a9bdb3", "bold #ff9c8f"
FELT, BAR = "#f4f1e8 on #14452f", "#f4f1e8 on #24352e"
_PAPER = {
    "grey": "#f1eee4",
    "blue": "#a9d3f5",
    "green": "#a5e3a0",
    "red": "#ffa396",
    "yellow": "#ffe070",
    "purple": "#d8b8f5",
}
_RAISED = "⁰¹²³⁴⁵⁶⁷"
_CONSOLE = Console()


def fitted(line: Line | str, width: int, style: str = "") -> Line:
    text = Line.assemble(line, style=style)
    text.truncate(width, overflow="ellipsis", pad=True)
    return text


def wrapped(texts: Iterable[Line | str], width: int = WIDTH - 2) -> list[Line]:
    lines = (line for text in texts if text for line in Line.assemble(text).wrap(_CONSOLE, width))
    return [Line.assemble(" ", line) for line in lines]


def block(lines: Sequence[Line], height: int) -> list[Line]:
    """Exactly that many lines, so that nothing below them jumps."""
    kept = [*lines[:height], *(Line() for _ in range(height - len(lines)))]
    if len(lines) > height:
        kept[-1] = fitted(kept[-1], WIDTH - 2) + "…"
    return kept


def on_click(**meta: object) -> Style:
    return Style.from_meta(dict(meta))


def _ink(state: State, card: Value, clickable: bool) -> Style:
    paper = _PAPER.get(state.faces[str(card)]["colour"], _PAPER["grey"])
    return Style(color="#161616", bgcolor=paper) + (on_click(choice=card) if clickable else None)


def face(state: State, card: Value, width: int, *, clickable: bool = False) -> tuple[Line, Line]:
    """A card's number, and under it a dot for each bull."""
    bulls, ink = state.faces[str(card)]["bulls"], _ink(state, card, clickable)
    dots = "•" * bulls if bulls <= width else f"{bulls}•"
    number = Line.assemble((str(card).center(width), ink + Style(bold=True)))
    return number, Line.assemble((dots.center(width), ink + Style(underline=True)))


def spread(state: State, cards: Sequence[Value], cursor: Value | None, *, clickable: bool) -> list[Line]:
    """Three lines of cards to choose from. The third has the cursor and the coach's figures."""
    if len(cards) > WIDTH // 4:
        return grid(state, cards, cursor, WIDTH // 5, 3, clickable=clickable)
    width = 5 if len(cards) <= WIDTH // 6 else 3
    hints = {hint["move"]: hint for hint in (state.advice or {}).get("hints", ())} if clickable else {}
    lines = [Line(" " * ((WIDTH + 1 - len(cards) * (width + 1)) // 2)) for _ in range(3)]
    for card in cards:
        hint = hints.get(card, {})
        mark = "✓" if card == state.pick else "▲" if clickable and card == cursor else ""
        best, chance = "★" if hint.get("marks") else "", (hint.get("chance_text") or "").replace(" ", "")
        under = next(text for text in (mark + best + chance, mark + best) if len(text) <= width)
        parts = (
            *face(state, card, width, clickable=clickable),
            Line(under.center(width), GOLD if mark else QUIET),
        )
        for line, part in zip(lines, parts, strict=True):
            line.append_text(part).append(" ")
    return lines


def grid(
    state: State, cards: Sequence[Value], cursor: Value | None, columns: int, height: int, *, clickable: bool
) -> list[Line]:
    """Small cards, with their bulls raised. If they do not all fit, the lines follow the cursor."""
    lines = [Line() for _ in range(0, len(cards), columns)]
    for index, card in enumerate(cards):
        chosen = clickable and card == cursor
        line, ink = lines[index // columns], _ink(state, card, clickable)
        line.append("✓" if card == state.pick else "▶" if chosen else " ", GOLD)
        text = f"{card:>3}{_RAISED[state.faces[str(card)]['bulls']]}"
        line.append(text, ink + Style(bold=chosen, reverse=chosen, underline=True))
    first = (
        max(cards.index(cursor) // columns + 1 - height, 0) if cursor is not None and cursor in cards else 0
    )
    return block(lines[first : first + height], height)
