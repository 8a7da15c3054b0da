"""The table line by line: no colours, no cursor codes, and one question at a time."""

import asyncio
import sys
from collections.abc import Iterable, Iterator
from typing import Any

from bullheads.engine.scene import Zone
from bullheads.screens.messages import AdviceAnswer, TableMessage
from bullheads.screens.requests import Request, type_of
from bullheads.tables.state.lobby import AddBot, Start
from bullheads.tables.state.play import Pause
from bullheads.tables.state.talk import Say
from bullheads.tables.state.user_text import tidy
from bullheads.terminal import typing_in, wording
from bullheads.terminal.lines import Narrator, say
from bullheads.terminal.seat import Heard, Seat
from bullheads.terminal.state import State
from bullheads.text import Text


class Plain:
    def __init__(self, seat: Seat) -> None:
        self._seat, self._state = seat, State()
        self._narrator = Narrator()
        self._awaited: str | None = None  # the type of a request that has no answer yet
        self._piped = not (sys.stdin and sys.stdin.isatty())

    async def run(self) -> None:
        state = self._state
        message, line = asyncio.ensure_future(self._seat.inbox.get()), typing_in.next_line()
        try:
            while self._seat.hosted or state.playing or not state.known:
                if message.done():
                    self._hear(message.result())
                    message = asyncio.ensure_future(self._seat.inbox.get())
                elif line.done() and self._ready_for(typed := line.result()):
                    if typed is None or not self._obey(tidy(typed)):
                        return
                    line = typing_in.next_line()
                else:
                    waits: list[asyncio.Future[Any]] = [message] if line.done() else [message, line]
                    await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        finally:
            message.cancel()

    def _ready_for(self, line: str | None) -> bool:
        """A pipe is ahead of the game, so its lines wait for their questions."""
        state = self._state
        if not self._piped and (line is None or typing_in.command_in(tidy(line)) == "quit"):
            return True
        if not state.known or self._awaited or state.busy:
            return False
        if not self._seat.hosted:
            return state.asked
        is_move = self._piped and line and typing_in.move_in(tidy(line), state)
        return state.asked or not is_move or (state.started and not state.playing)

    def _hear(self, message: Heard) -> None:
        state = self._state
        if message["type"] == "table":
            for event in message["events"]:
                state.witness(event)
            say(wording.sentences(state, message["events"]))
        elif message["type"] == "talk":
            say(map(wording.said, state.unheard(message)))
        elif message["type"] == "error" or (message["type"] == "delay" and message["text"] != state.delay):
            say([message["text"] or Text("Ready.")])
            if not (message["text"] or self._awaited):
                self._ask()
        following = state.hear(message)
        if message["type"] == "table":
            self._news(message)
        if message["type"] in ("ok", "error") and message.get("of", self._awaited) == self._awaited:
            self._awaited = None
            if message["type"] == "ok" and message["of"] == "advice":
                say(_advice(message))
            self._ask()
        if following:
            self._send(following)
        self._ask_what_is_new()

    def _ask_what_is_new(self) -> None:
        state = self._state
        if state.asked and self._narrator.is_new("question", state.question):
            print()
            say(self._table())
            self._ask()
        elif self._seat.hosted and state.playing and not state.asked and not state.busy:
            self._narrator.tell("status", [state.game["status"]])

    def _news(self, message: TableMessage) -> None:
        state = self._state
        self._narrator.tell_setup(state)
        self._narrator.tell("help", [Text("Type one of the choices, or “help” for more.")])
        watching = not self._narrator.tell_scores(state, message) and state.playing and state.seat is None
        if watching and self._narrator.is_new("turn", state.game["progress"]):
            say(self._table())
        if state.table["paused"]:
            self._narrator.told.pop("question", None)  # so that it is asked again afterwards
        advice = Text("Type “back” to take your seat back.") if state.stood_in else ""
        if state.hosting and not state.playing and self._seat.hosted:
            advice = Text("You are the host. Type “start” when everyone is ready.")
        self._narrator.tell("standing", [wording.standing(state), advice])

    def _obey(self, line: str) -> bool:
        """False if it is time to stop."""
        state = self._state
        word, _, rest = line.partition(" ")
        if words := typing_in.move_in(line, state):
            choices = typing_in.meant(state, words)
            if len(choices) == 1:
                self._send(state.move(choices[0]))
                return True
            several = Text("Choose from: %(choices)s.", choices=typing_in.offered(state, choices))
            say([several if choices else typing_in.not_a_choice(state, line)])
        elif (command := typing_in.command_in(word)) == "quit":
            return False
        elif command == "undo" and state.laid:
            if earlier := state.undo():
                self._send(earlier)
            self._ask_what_is_new()
            return True
        elif request := self._request(command, rest):
            self._send(request)
            return True
        elif line:
            say(self._answer(command, word))
        self._ask()
        return True

    def _request(self, command: str | None, rest: str) -> Request | None:
        requests: dict[str | None, Request] = {
            "coach": self._state.ask_coach(),
            "say": Say(rest),
            "back": self._state.take_back(),
            "resume": Pause(False),
            "bot": AddBot(rest or None),
            "start": Start(),
        }
        return requests.get(command)

    def _answer(self, command: str | None, word: str) -> Iterable[object]:
        state = self._state
        if command is None:
            return [Text("%(typed).20r is not a number or a command. Type “help” for a list.", typed=word)]
        if command == "help":
            commands = typing_in.ANYWHERE | (typing_in.HOSTED if self._seat.hosted else {})
            return [*wording.rules(state), *(f"{name}: {meaning}" for name, meaning in commands.items())]
        if not state.started:
            return [*wording.terms(state), *wording.people(state), wording.standing(state)]
        if command == "undo":
            return [Text("No move is laid out.")]
        if command == "cards":
            previews = [wording.preview(state, choice) for choice in state.choices]
            return previews or [typing_in.not_a_choice(state, "")]
        if command == "last":
            return (
                wording.turn(state, state.turns[-1])
                if state.turns
                else [Text("No turn has been played yet.")]
            )
        if command == "scores":
            return [*wording.scores(state), *wording.holdings(state)]
        return self._table(whole=True)

    def _table(self, *, whole: bool = False) -> Iterator[object]:
        """Unless it is wanted `whole`, it has of the others' cards only their hands and those in play."""
        state = self._state
        yield from (state.game["progress"], state.game["note"])
        in_play = (zone for zone in state.zones if whole or zone.seat in (None, state.seat) or _matters(zone))
        yield from wording.zones(state, in_play)
        if state.laid:
            yield from (wording.laid_out(state), Text("Nobody sees that yet. “undo” takes a move back."))

    def _ask(self) -> None:
        state = self._state
        if not state.asked or self._narrator.told.get("question") != state.question:
            return
        if left := state.time_left:
            say([left])
        choices = "" if state.pool else f" ({typing_in.offered(state, state.choices)})"
        say([f"{state.play['prompt']}{choices}"])

    def _send(self, request: Request) -> None:
        self._awaited = type_of(request)
        self._seat.send(request)


def _matters(others: Zone) -> bool:
    return others.kind == "shown" or (others.kind == "held" and others.hidden > 0)


def _advice(answer: AdviceAnswer) -> Iterator[object]:
    if not answer["hints"]:
        yield Text("You have nothing to decide just now.")
    yield from (f"{wording.hint(hint)}. {wording.reasons(hint)}".rstrip() for hint in answer["hints"])
    yield from wording.tracker(answer)
