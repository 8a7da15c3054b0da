"""Other people's bots. Each runs in a process of its own, so that no fault of its can stop the worker."""

import json
import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from bullheads.arena.entrants import Entrant
from bullheads.arena.errors import BotFailed
from bullheads.arena.program import Program
from bullheads.engine.cards import as_card
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.formats.views import choice_data, chosen_move
from bullheads.games import definition_of
from bullheads.text import Text


class OutsideBot:
    """A program is sent positions. A class's host is sent views, which saves checking them again."""

    def __init__(self, entrant: Entrant, move_seconds: float) -> None:
        self._entrant, self._move_seconds = entrant, move_seconds
        self._start_seconds = max(6 * move_seconds, 10)
        self._has_moved = False
        self._program: Program | None = None
        self._fault: BotFailed | None = None

    def begin_batch(self, seed: int) -> None:
        """Have a class made afresh, so that its choices do not depend on which worker had which batch."""
        if self._entrant.is_class:
            with self._blamed(None):
                self._ask(pickle.dumps(seed % 2**32), self._start_seconds)  # NumPy takes no larger seed

    def choose(self, view: View) -> Move:
        assert view.decision
        question = pickle.dumps(view) if self._entrant.is_class else f"{_position(view)}\n".encode()
        with self._blamed(view):
            best = self._ask(question, self._move_seconds if self._has_moved else self._start_seconds)
            named = as_card(best) is not None or isinstance(best, dict)
            if not (named and (move := chosen_move(best, view))):
                choices = [choice_data(move, view) for move in view.legal_moves]
                raise BotFailed(
                    Text(
                        "Its move %(move).80s is illegal: it must %(owed)s, one of %(choices)s.",
                        move=json.dumps(best, ensure_ascii=False),
                        owed=view.rules.variant.owed(view.decision),
                        choices=", ".join(map(json.dumps, choices)),
                    )
                )
        self._has_moved = True
        return move

    def _ask(self, question: bytes, seconds: float) -> Any:
        if self._program is None:
            self._program = Program(self._entrant.command, show_errors=self._entrant.is_class)
        line = self._program.ask(question, seconds)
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
            self._fault = fault = BotFailed(
                Text("The bot “%(bot)s” failed. %(cause)s", bot=self._entrant.name, cause=error.text)
            )
            fault.last_lines = self._program.last_lines() if self._program else ()
            fault.position = _position(view) if view else ""
            raise fault from None


@cache
def outside_bot(entrant: Entrant, place: int, move_seconds: float) -> OutsideBot:
    """This worker's bot for one place in the match. It is kept, as a process can be slow to start."""
    return OutsideBot(entrant, move_seconds)


def _position(view: View) -> str:
    return json.dumps(definition_of(view.rules).position(view))
