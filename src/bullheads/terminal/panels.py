"""What opens over the table: the coach, the scores, the last turns, chat and help."""

from collections.abc import Callable, Iterable, Iterator
from typing import ClassVar

from rich.text import Text as Line
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Static

from bullheads.tables.state.user_text import MAX_CHAT
from bullheads.terminal import wording
from bullheads.terminal.cards import ALARM, GOLD, QUIET
from bullheads.terminal.felt import sheet, sums
from bullheads.terminal.state import State
from bullheads.text import Text

Lines = Iterable[Line | str]


class Panel(ModalScreen[None]):
    DEFAULT_CSS = """
    Panel { align: center top; background: transparent; }
    Panel > Vertical {
        width: 80; max-width: 100%; height: 100%; max-height: 28;
        border: round #ffd666; border-title-style: bold; background: #16221d; color: #f4f1e8;
    }
    Panel VerticalScroll { height: 1fr; padding: 0 0 0 1; scrollbar-size-vertical: 1; }
    Panel Button { width: 100%; background: #24352e; }
    """
    AUTO_FOCUS = "Input, VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [("escape,enter,space,q,c,l,s,question_mark", "dismiss")]

    def __init__(
        self, title: Text, lines: Callable[[], Lines], say: Callable[[str], None] | None = None
    ) -> None:
        super().__init__()
        self.lines, self._title, self._say = lines, title, say
        self._body, self._frame = Static(markup=False), Vertical()

    def compose(self) -> ComposeResult:
        self._frame.border_title = Line(str(self._title))
        with self._frame:
            with VerticalScroll():
                yield self._body
            if self._say:
                yield Input(placeholder=str(Text("Message")), max_length=MAX_CHAT, compact=True)
            yield Button(Line(f"Esc: {Text('Close')}"), compact=True)

    def on_mount(self) -> None:
        if self._say:
            self.query_one(Input).focus()
            self.query_one(VerticalScroll).anchor()

    def paint(self, *, asked: bool) -> None:
        self._body.update(Line("\n").join(Line.assemble(line) for line in self.lines()))
        self._frame.border_subtitle = Line(str(Text("Your move")) if asked else "")

    def on_button_pressed(self) -> None:
        self.dismiss()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self._say and event.value.strip():
            self._say(event.value)
            event.input.clear()
        else:
            self.dismiss()


def coach(state: State) -> Iterator[Line | str]:
    if not (advice := state.advice):
        yield state.delay or state.problem or str(Text("The coach is looking at the table…"))
        return
    ranked, idle = (
        Text("Best first, counting what the others score too."),
        Text("You have nothing to decide just now."),
    )
    yield Line(str(ranked if advice["hints"] else idle), QUIET)
    for hint in advice["hints"]:
        yield Line(wording.hint(hint), GOLD if hint["marks"] else "bold")
        yield from (reasons, "") if (reasons := wording.reasons(hint)) else ()
    yield Line(str(Text("What is still out")), GOLD)
    yield from wording.tracker(advice)


def scores(state: State) -> Iterator[Line | str]:
    if state.started:
        yield from sheet(state)
        yield from ("", *sums(state), *wording.holdings(state))
    yield from (Line(line, QUIET) for line in (*wording.terms(state), ", ".join(wording.people(state))))


def after_deal(state: State) -> list[Line | str]:
    """The last card plays itself, so the turn before it is told too."""
    told = (
        f"{turn.title}: {' '.join(wording.sentences(state, turn.events))}" for turn in [*state.turns][-2:]
    )
    return [*sheet(state), "", *sums(state), *told]


def last_turns(state: State) -> Iterator[Line | str]:
    if not state.turns:
        yield str(Text("No turn has been played yet."))
    for turn in reversed(state.turns):
        title, *rest = wording.turn(state, turn)
        yield Line(title, GOLD)
        yield from (*rest, "")


def chat(state: State) -> Iterator[Line | str]:
    yield from (Line(wording.said(line), "" if line["name"] else QUIET) for line in state.talk)
    if state.problem:
        yield Line(state.problem, ALARM)


def guide(state: State, keys: dict[str, Text | str]) -> Iterator[Line | str]:
    yield from (*wording.rules(state), "")
    yield str(Text("Choose with the arrows or by typing a number, then press Enter. Or click twice."))
    if any(kind.on for kind in state.variant.moves.values()):
        yield str(Text("To say where a card goes, type a space after it, and then the card that it goes on."))
    yield str(Text("Any key skips ahead while cards are being placed."))
    signs: dict[str, Text | str] = {
        "•": Text("what a card counts; small cards have it as a raised figure"),
        "→": Text("where a card went, or would go"),
        "×": Text("the number of cards in a pile"),
        "✗": Text("the row that a card took"),
        "★": Text("the coach's choice; a percentage is the chance to take a row"),
        "…": Text("choosing"),
        "?": Text("away"),
        "~": Text("a bot is standing in"),
    }
    for meanings in (keys, signs):
        yield ""
        yield from (Line.assemble((key, GOLD), f"  {meaning}") for key, meaning in meanings.items())
