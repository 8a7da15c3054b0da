"""Cards and lines of styled text. Nothing here reads markup, so names and chat stay text."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.style import Style
from rich.text import Text as Line

from bullheads.engine.printing import PAPER
from bullheads.games.felt import Card, Choice
from bullheads.terminal.state import State
from bullheads.text import whole

WIDTH, HEIGHT = 80, 24
GOLD, QUIET, ALARM = "bold #ffd666", "#a9bdb3", "bold #ff9c8f"
_UNPLAYABLE = "#8d9691"
_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_CONSOLE = Console()


def fitted(line: Line | str, width: int, style: str = "") -> Line:
    text = Line.assemble(line, style=style)
    text.truncate(width, overflow="ellipsis", pad=True)
    return text


def fitting(notes: Sequence[object], room: int) -> str:
    """As many as fit. If none does, as many words of the first as do, since its figure comes early."""
    for parts, between in ((list(map(str, notes)), ", "), (str(notes[0]).split() if notes else [], " ")):
        for count in range(len(parts), 0, -1):
            if cell_len(text := between.join(parts[:count])) <= room:
                return text
    return ""


def wrapped(texts: Iterable[Line | str], width: int = WIDTH - 2) -> list[Line]:
    lines = (line for text in texts if text for line in Line.assemble(text).wrap(_CONSOLE, width))
    return [Line.assemble(" ", line) for line in lines]


def block(lines: Sequence[Line], height: int) -> list[Line]:
    """Exactly that many lines, so that nothing below them jumps."""
    kept = [*lines[:height], *(Line() for _ in range(height - len(lines)))]
    if len(lines) > height:
        kept[-1] = fitted(kept[-1], WIDTH - 2) + "…"
    return kept


def _ink(state: State, card: Card, playable: bool) -> Style:
    paper = PAPER.get(state.faces[str(card)]["colour"], PAPER["grey"]) if playable else _UNPLAYABLE
    return Style(color="#161616", bgcolor=paper, bold=playable, meta={"card": card})


def _bulls(state: State, card: Card) -> int:
    """0 for an extra, whose name says what it does."""
    return 0 if card in state.variant.deck.extras else state.faces[str(card)]["bulls"]


def face(state: State, card: Card, width: int, playable: bool = True) -> tuple[Line, Line]:
    """A card's number, and under it a dot for each bull."""
    bulls, ink = _bulls(state, card), _ink(state, card, playable)
    dots = "•" * bulls if 0 <= bulls <= width else f"{bulls}•" if bulls > 0 else whole(bulls)
    number = Line.assemble((str(card).center(width), ink))
    return number, Line.assemble((dots.center(width), ink + Style(underline=True)))


def small(state: State, card: Card, playable: bool = True, chosen: bool = False) -> Line:
    """Its bulls are a raised figure."""
    text = f"{card:>3}{str(_bulls(state, card) or ' ').translate(_RAISED)}"
    return Line.assemble((text, _ink(state, card, playable) + Style(reverse=chosen, underline=True)))


def tiny(state: State, card: Card) -> Line:
    """Just its number, on its colour."""
    return Line.assemble((f"{card:>2}", _ink(state, card, playable=True) + Style(underline=True)))


def _playable(state: State, cards: Sequence[Card]) -> set[Card]:
    """Those that can be chosen. Where there is nothing to choose among them, none is greyed out."""
    return {card for choice in state.choices if (card := choice["card"]) and card in cards} or set(cards)


def spread(state: State, cards: Sequence[Card], cursor: Choice | None) -> list[Line]:
    """Three lines of cards to choose from. The third has the cursor and the coach's figures."""
    if len(cards) > WIDTH // 4:
        return grid(state, cards, cursor, WIDTH // 5, 3)
    width, playable = 5 if len(cards) <= WIDTH // 6 else 3, _playable(state, cards)
    advice = state.advice
    hints = {hint["move"]: hint for hint in reversed(advice["hints"]) if hint["face"]} if advice else {}
    lines = [Line(" " * ((WIDTH + 1 - len(cards) * (width + 1)) // 2)) for _ in range(3)]
    for card in cards:
        hint = hints.get(card)
        mark = "✓" if card == state.pick else "▲" if cursor and card == cursor["card"] else ""
        best = "★" if hint and hint["marks"] else ""
        chance = (hint["chance_text"] or "").replace(" ", "") if hint else ""
        under = next(text for text in (mark + best + chance, mark + best) if len(text) <= width)
        parts = (
            *face(state, card, width, card in playable),
            Line(under.center(width), GOLD if mark else QUIET),
        )
        for line, part in zip(lines, parts, strict=True):
            line.append_text(part).append(" ")
    return lines


def grid(state: State, cards: Sequence[Card], cursor: Choice | None, columns: int, height: int) -> list[Line]:
    """Small cards. If they do not all fit, the lines follow the cursor."""
    lines, playable, first = [Line() for _ in range(0, len(cards), columns)], _playable(state, cards), 0
    for index, card in enumerate(cards):
        if chosen := cursor is not None and card == cursor["card"]:
            first = max(index // columns + 1 - height, 0)
        line = lines[index // columns].append("✓" if card == state.pick else "▶" if chosen else " ", GOLD)
        line.append_text(small(state, card, card in playable, chosen))
    return block(lines[first : first + height], height)
