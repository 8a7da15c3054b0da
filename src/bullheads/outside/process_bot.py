"""Other people's bots. Each runs in a process of its own, so that no fault of its can stop the worker."""

import json
import pickle
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from bullheads.engine.errors import InvalidSetup
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.outside.answers import move_answered, position_line
from bullheads.outside.errors import BotFailed, failure_of
from bullheads.outside.names import Entrant
from bullheads.outside.program import Program, TooSlow
from bullheads.text import Text

_MOST_SECONDS = 86_400
# A plain bot has about 250, and one with PyTorch over 1,000. Python has no measure of memory on every system.
_MANY_MODULES = 700


def checked_move_seconds(seconds: float) -> float:
    if not 0 < seconds <= _MOST_SECONDS:
        raise InvalidSetup(Text("--move-seconds is above 0 and at most %(most)s.", most=_MOST_SECONDS))
    return seconds


def _with_place(cause: Text, host: Program) -> Text:
    """A class's host can tell which line it is running, which finds an endless loop."""
    with suppress(ValueError, LookupError, TypeError):  # it may be deaf, or have just answered
        file, line = json.loads(host.nudge())["busy_at"]
        return Text("%(cause)s It was running %(file)s, line %(line)s.", cause=cause, file=file, line=line)
    return cause


class OutsideBot:
    """A program is sent positions. A class's host is sent views, which saves checking them again."""

    def __init__(self, entrant: Entrant, move_seconds: float, *, quiet: bool = False) -> None:
        self._entrant, self._move_seconds = entrant, move_seconds
        self._start_seconds = max(6 * move_seconds, 10)
        self._shows_errors = entrant.is_class and not quiet
        self._has_moved = self.is_large = False
        self._program: Program | None = None
        self._fault: BotFailed | None = None

    @property
    def running(self) -> bool:
        return self._program is not None

    def start(self) -> None:
        with self._blamed(None):
            self._started()

    def begin_batch(self, seed: int) -> None:
        """Have a class made afresh, so that its choices do not depend on which worker had which batch."""
        if self._entrant.is_class:
            with self._blamed(None):
                modules = self._ask(pickle.dumps(seed % 2**32), self._start_seconds)  # NumPy's largest seed
            self.is_large = modules > _MANY_MODULES

    def choose(self, view: View) -> Move:
        question = pickle.dumps(view) if self._entrant.is_class else f"{position_line(view)}\n".encode()
        with self._blamed(view):
            best = self._ask(question, self._move_seconds if self._has_moved else self._start_seconds)
            move = move_answered(best, view)
        self._has_moved = True
        return move

    def close(self) -> None:
        """End its process, which has a moment to save its work. The next batch starts another."""
        program, self._program, self._has_moved = self._program, None, False
        if program:
            try:
                if not self._fault:
                    program.finish()
            finally:
                program.kill()

    def _started(self) -> Program:
        if self._program is None:
            self._program = Program(self._entrant.command, show_errors=self._shows_errors)
        return self._program

    def _ask(self, question: bytes, seconds: float) -> Any:
        program = self._started()
        try:
            line = program.ask(question, seconds)
        except TooSlow as error:
            raise BotFailed(
                _with_place(error.text, program) if self._entrant.is_class else error.text
            ) from None
        try:
            answer = json.loads(line)
        except (ValueError, RecursionError):
            answer = None
        if isinstance(answer, dict) and "best" in answer:
            return answer["best"]
        if self._entrant.is_class and isinstance(answer, dict):
            raise BotFailed(Text("%(cause)s", cause=answer["fault"]))
        raise BotFailed(Text("Its answer is not a JSON object with “best”: %(line).200r.", line=line))

    @contextmanager
    def _blamed(self, view: View | None) -> Iterator[None]:
        if self._fault:  # the worker's next batch would otherwise report a mere consequence
            raise self._fault
        try:
            yield
        except BotFailed as error:
            self._fault = fault = failure_of(self._entrant.name, error.text)
            fault.last_lines = self._program.last_lines() if self._program else ()
            fault.position = position_line(view) if view else ""
            self.close()  # or one that hangs would keep a core busy
            raise fault from None
