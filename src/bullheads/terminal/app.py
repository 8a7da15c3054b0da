"""The full-screen table: keys, clicks, and the pace at which a turn is shown."""

import asyncio
from collections.abc import Callable, Mapping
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

from bullheads.games.felt import Choice
from bullheads.screens.messages import Happening
from bullheads.screens.requests import Request
from bullheads.tables.state.lobby import AddBot, Start
from bullheads.tables.state.play import Pause
from bullheads.tables.state.talk import Say
from bullheads.terminal import drawing, panels, typing_in
from bullheads.terminal.cards import HEIGHT, WIDTH
from bullheads.terminal.felt import POOL_COLUMNS
from bullheads.terminal.panels import Panel
from bullheads.terminal.seat import Seat
from bullheads.terminal.state import State
from bullheads.text import Text

_BACKGROUND = Style.parse("#f4f1e8 on #101a16")
_TYPED = set("0123456789.,+x new")  # a space leads from a card to its place
_WORTH_A_PAUSE = 0.3  # seconds for which a browser shows an event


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
        self._clicked: Choice | None = None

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
        elif choices := self._under(meta):
            choice = self.pointer.cursor if self.pointer.cursor in choices else choices[0]
            again = choice == self._clicked == self.pointer.cursor
            self.pointer.cursor, self.pointer.typed, self._clicked = choice, "", choice
            self._press("enter" if again else "")

    def _under(self, meta: Mapping[str, object]) -> list[Choice]:
        """What a click can mean. On a pile, that is to play the chosen card there if it fits."""
        card, zone = meta.get("card"), meta.get("zone")
        if "label" in meta:
            return [choice for choice in self.state.choices if choice["label"] == meta["label"]]
        if zone is None:
            return [choice for choice in self.state.choices if card and choice["card"] == card]
        held = self.pointer.cursor and self.pointer.cursor["card"]
        there = [choice for choice in self.state.choices if choice["zone"] == zone]
        plays = [choice for choice in there if choice["on"] and choice["card"] == held]
        return plays or [choice for choice in there if choice["card"] is None]

    async def _follow(self) -> None:
        state, pointer = self.state, self.pointer
        while True:
            message = await self.seat.inbox.get()
            before, happened = state.question, message["events"] if message["type"] == "table" else []
            for event in happened:
                state.witness(event)
                if event is not happened[-1]:
                    await self._linger(event)
            if following := state.hear(message):
                self.seat.send(following)
            if happened and not state.choices:
                await self._linger(happened[-1])
            pointer.showing = False
            if state.question != before or not state.choices:
                self._start_choosing()
            elif pointer.cursor:  # its preview may have changed
                same = (each for each in state.choices if each["label"] == pointer.cursor["label"])
                pointer.cursor = next(same, None)
            if state.playing and any(event["kind"] == "deal_end" for event in happened):
                lines = panels.after_deal(state)
                self._open(Text("After deal %(deal)s", deal=len(state.sheet)), lines.copy)
            if self.seat.inbox.empty():
                self._skip.clear()
                self._paint()

    def _start_choosing(self) -> None:
        """No card is chosen at first, so that an Enter meant to skip ahead cannot play one."""
        complete = self.state.laid and self.state.laid.layout["complete"]
        self.pointer.cursor = drawing.closing(self.state) if complete else None
        self.pointer.typed, self._clicked = "", None

    async def _linger(self, event: Happening) -> None:
        if self._pace and not self._skip.is_set() and "text" in event and event["seconds"] > _WORTH_A_PAUSE:
            self.pointer.showing = True
            self._paint()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._skip.wait(), self._pace * event["seconds"])

    def _tick(self) -> None:
        if self.state.problem:
            self._coached = None  # a server's coach may have warmed up by now
        if self.state.seconds_left is not None or self.state.problem:
            self._paint()

    def _ask_for_figures(self) -> None:
        """A coach that was still compiling gave none."""
        if (advice := self.state.advice) and advice["quick"]:
            self.seat.send(self.state.ask_coach())

    def _paint(self) -> None:
        state = self.state
        if not self.screen_stack:  # closing
            return
        self._board.lines = tuple(drawing.screen(state, self.pointer, *self.size, hosted=self.seat.hosted))
        self._board.refresh()
        if isinstance(panel := self.screen, Panel):
            panel.paint(asked=state.asked)
            position = (state.question, state.choices)
            if panel.lines is self._coach and not state.advice and self._coached != position:
                self._coached = position
                self.seat.send(state.ask_coach())

    def _press(self, key: str) -> None:
        self.state.problem = ""
        if key == "q":
            self.exit()
        elif self.size.width < WIDTH or self.size.height < HEIGHT or not self.state.known:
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
        requests: dict[str, Request] = {
            "b": state.take_back(),
            "p": Pause(False),
            "r": Start(),
            "a": AddBot(),
        }
        if key in requests:
            self.seat.send(requests[key])
        elif key == "d":
            self.pointer.cursor, self.pointer.typed = drawing.closing(state), ""
            self._commit()
        elif key == "u":
            if not state.busy and (earlier := state.undo()):
                self.seat.send(earlier)
            self._start_choosing()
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
        self.seat.send(Say(text))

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
        line, far = POOL_COLUMNS if state.pool else 1, len(choices)
        steps = {"left": -1, "right": 1, "up": -line, "down": line, "home": -far, "end": far}
        if key in steps:
            at = choices.index(pointer.cursor) + steps[key] if pointer.cursor in choices else None
            at = (far if key in ("left", "end") else 0) if at is None else at
            pointer.cursor, pointer.typed = choices[min(max(at, 0), far - 1)], ""
        elif key == "enter" or (key == " " and not self._place_may_follow()):
            self._commit()
        elif key == "escape":
            pointer.cursor, pointer.typed = None, ""
        elif key == "backspace" or key in _TYPED:
            typed = pointer.typed = pointer.typed[:-1] if key == "backspace" else (pointer.typed + key)[:8]
            if typed:
                pointer.cursor = next(iter(typing_in.begun(state, typed)), pointer.cursor)

    def _place_may_follow(self) -> bool:
        cursor = self.pointer.cursor
        return bool(self.pointer.typed and cursor and typing_in.place_of(self.state, cursor))

    def _commit(self) -> None:
        state, choice = self.state, self.pointer.cursor
        changes_pick = state.pick is not None
        typed, self.pointer.typed = self.pointer.typed, ""
        if typed and choice not in typing_in.meant(state, typed.split()):
            state.problem = str(typing_in.not_a_choice(state, typed))
        elif choice and (not state.busy or (self.seat.hosted and state.unconfirmed and changes_pick)):
            self.seat.send(state.move(choice))
