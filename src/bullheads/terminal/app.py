"""The full-screen table: keys, clicks, and the pace at which a turn is shown."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar

from rich.style import Style
from rich.text import Text as Line
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.strip import Strip
from textual.widget import Widget

from bullheads.screens import Json
from bullheads.terminal import drawing, panels
from bullheads.terminal.cards import HEIGHT, WIDTH
from bullheads.terminal.felt import DRAFT_COLUMNS
from bullheads.terminal.panels import Panel
from bullheads.terminal.seat import Seat
from bullheads.terminal.state import State, Value
from bullheads.text import Text

_BACKGROUND = Style.parse("#f4f1e8 on #101a16")


class Board(Widget):
    ALLOW_SELECT = False
    DEFAULT_CSS = "Board { width: 80; max-width: 100%; height: 100%; }"
    lines: tuple[Line, ...] = ()

    def render_line(self, y: int) -> Strip:
        line = self.lines[y] if y < len(self.lines) else Line()
        # A text's own style is drawn only as a span.
        strip = Strip(Line.assemble(line).render(self.app.console))
        return strip.adjust_cell_length(self.size.width).apply_style(_BACKGROUND)


class TableApp(App[None]):
    """`pace` is the share of a browser's time for which each event shows, so that no clock runs meanwhile."""

    TITLE = "Bullheads"
    CSS = "#_default { background: #101a16; align-horizontal: center; }"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, seat: Seat, pace: float = 0.6) -> None:
        super().__init__()
        self.seat, self.state, self.pointer = seat, State(), drawing.Pointer()
        self._pace, self._skip, self._board = pace, asyncio.Event(), Board()
        self._coach = partial(panels.coach, self.state)
        self._coached: object = None  # the position about which the coach was last asked
        self._clicked: Value | None = None

    def compose(self) -> ComposeResult:
        yield self._board

    def on_mount(self) -> None:
        self.run_worker(self._follow())
        self.set_interval(1, self._tick)
        self.set_interval(5, self._ask_for_figures)

    def on_resize(self) -> None:
        self.call_after_refresh(self._paint)

    def on_key(self, event: events.Key) -> None:
        if not isinstance(self.screen, Panel):
            event.prevent_default()  # or a panel would be closed by the key that opened it
            self._press((event.character or "").lower() if event.is_printable else event.key)

    def on_click(self, event: events.Click) -> None:
        meta = event.style.meta
        if isinstance(self.screen, Panel):
            return
        if "key" in meta:
            self._press(meta["key"])
        elif self.pointer.showing:
            self._skip.set()
        elif (choice := meta.get("choice")) in self.state.choices:
            again = choice == self._clicked == self.pointer.cursor
            self.pointer.cursor, self.pointer.typed, self._clicked = choice, "", choice
            self._press("enter" if again else "")

    async def _follow(self) -> None:
        state, pointer = self.state, self.pointer
        while True:
            message = await self.seat.inbox.get()
            before, happened = state.moment, message.get("events", ())
            for event in happened:
                state.witness(event)
                await self._linger(event)
            pointer.showing = False
            state.hear(message)
            if state.moment != before or not state.choices:
                # Nothing is chosen at first, so that an Enter meant to skip ahead cannot play a card.
                pointer.cursor, pointer.typed, self._clicked = None, "", None
            if state.playing and any(event["kind"] == "deal_end" for event in happened):
                lines = panels.after_deal(state)
                self._open(Text("After deal %(deal)s", deal=len(state.sheet)), lines.copy)
            if self.seat.inbox.empty():
                self._skip.clear()
                self._paint()

    async def _linger(self, event: Json) -> None:
        if self._pace and not self._skip.is_set() and event["kind"] in ("reveal", "place", "take", "keep"):
            self.pointer.showing = True
            self._paint()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._skip.wait(), self._pace * event["seconds"])

    def _tick(self) -> None:
        if self.state.problem:
            self._coached = None  # a server's coach may have warmed up by now
        if self.state.table.get("clock") or self.state.problem:
            self._paint()

    def _ask_for_figures(self) -> None:
        """A coach that was still compiling gave none."""
        if (self.state.advice or {}).get("quick"):
            self.seat.send({"type": "advice"})

    def _paint(self) -> None:
        state = self.state
        if not self.screen_stack:  # closing
            return
        self._board.lines = tuple(drawing.screen(state, self.pointer, *self.size, hosted=self.seat.hosted))
        self._board.refresh()
        if isinstance(panel := self.screen, Panel):
            panel.paint(asked=state.asked)
            position = (state.moment, state.choices)
            if panel.lines is self._coach and not state.advice and self._coached != position:
                self._coached = position
                self.seat.send({"type": "advice"})

    def _press(self, key: str) -> None:
        self.state.problem = ""
        if key == "q":
            self.exit()
        elif self.size.width < WIDTH or self.size.height < HEIGHT or not self.state.table:
            return
        elif key in drawing.keys(self.state, self.seat.hosted):
            self._command(key)
        elif key == "c" and not self.state.table["coach"]:
            self.state.problem = str(Text("The coach is off at this table."))
        elif self.pointer.showing:
            self._skip.set()
        elif self.state.choices:
            self._choose(key)
        self._paint()

    def _command(self, key: str) -> None:
        state = self.state
        requests: dict[str, Json] = {
            "b": state.take_back(),
            "p": {"type": "pause", "on": False},
            "r": {"type": "start"},
            "a": {"type": "add_bot"},
        }
        if key in requests:
            self.seat.send(requests[key])
        elif key == "c":
            self._coached = None
            self._open(Text("Coach"), self._coach)
        elif key == "t":
            self._open(Text("Chat"), partial(panels.chat, state), self._say)
        elif key == "l":
            self._open(Text("Last turn"), partial(panels.last_turns, state))
        elif key == "s":
            self._open(Text("Score sheet"), partial(panels.scores, state))
        else:
            self._open(Text("Help"), partial(panels.guide, state, drawing.keys(state, self.seat.hosted)))

    def _say(self, text: str) -> None:
        self.state.problem = ""
        self.seat.send({"type": "say", "text": text})

    def _open(
        self, title: Text, lines: Callable[[], panels.Lines], say: Callable[[str], None] | None = None
    ) -> None:
        if isinstance(panel := self.screen, Panel):
            if panel.query("Input"):  # never over a half-written message
                return
            self.pop_screen()
        self.push_screen(opened := Panel(title, lines, say))
        opened.paint(asked=self.state.asked)

    def _choose(self, key: str) -> None:
        state, pointer, choices = self.state, self.pointer, self.state.choices
        line = DRAFT_COLUMNS if state.game["draft"] else 1
        steps = {
            "left": -1,
            "right": 1,
            "up": -line,
            "down": line,
            "home": -len(choices),
            "end": len(choices),
        }
        if pointer.cursor is None and not pointer.typed and key in ("enter", " "):
            return
        if pointer.cursor is None and not pointer.typed and key in steps:
            pointer.cursor = choices[-1 if key in ("left", "end") else 0]
        elif key in steps:
            at = choices.index(pointer.cursor) if pointer.cursor in choices else 0
            pointer.cursor, pointer.typed = choices[min(max(at + steps[key], 0), len(choices) - 1)], ""
        elif key in ("enter", " "):
            self._commit()
        elif key == "escape":
            pointer.typed = ""
        elif key == "backspace" or (len(key) == 1 and key in "0123456789.,"):
            typed = pointer.typed = pointer.typed[:-1] if key == "backspace" else (pointer.typed + key)[:4]
            begun = (choice for choice in choices if typed and state.label(choice).startswith(typed))
            exact = state.choice(typed)
            pointer.cursor = next(begun, pointer.cursor) if exact is None else exact

    def _commit(self) -> None:
        state, pointer = self.state, self.pointer
        typed, pointer.typed = pointer.typed, ""
        choice = state.choice(typed) if typed else pointer.cursor
        if choice is None:
            state.problem = str(state.not_a_choice(typed))
        elif not state.unconfirmed or (self.seat.hosted and state.game["decision"] == "play"):
            self.seat.send(state.move(choice))
