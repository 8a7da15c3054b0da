"""The table line by line: no colours, no cursor codes, and one question at a time."""

import asyncio
import sys
from collections.abc import Iterable, Iterator
from typing import Any

from bullheads.screens import Json
from bullheads.tables.state.user_text import tidy
from bullheads.terminal import typing_in, wording
from bullheads.terminal.seat import Seat
from bullheads.terminal.state import State
from bullheads.text import Text


class Plain:
    def __init__(self, seat: Seat) -> None:
        self._seat, self._state = seat, State()
        self._told: dict[str, object] = {}
        self._awaited: str | None = None  # the type of a request that has no answer yet
        self._piped = not (sys.stdin and sys.stdin.isatty())

    async def run(self) -> None:
        state = self._state
        message, line = asyncio.ensure_future(self._seat.inbox.get()), typing_in.next_line()
        try:
            while self._seat.hosted or state.playing or not state.table:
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
        if not state.table or self._awaited or state.unconfirmed:
            return False
        if not self._seat.hosted:
            return state.asked
        is_move = self._piped and line and typing_in.number_in(tidy(line))
        return state.asked or not is_move or bool(state.game.get("result"))

    def _hear(self, message: Json) -> None:
        state, kind = self._state, message["type"]
        for event in message.get("events", ()):
            state.witness(event)
            if event["kind"] != "place" or event["seat"] == state.seat or "text" in event:
                _say([wording.sentence(state, event)])
        if kind == "talk":
            _say(map(wording.said, state.unheard(message)))
        if kind == "error" or (kind == "delay" and message["text"] != state.delay):
            _say([message["text"] or Text("Ready.")])
            if not (message["text"] or self._awaited):
                self._ask()
        state.hear(message)
        if kind == "table":
            self._news(message)
        if kind in ("ok", "error") and message.get("of", self._awaited) == self._awaited:
            self._awaited = None
            if kind == "ok" and message["of"] == "advice":
                _say(_advice(message))
            self._ask()
        if state.asked and self._is_new("question", state.moment):
            print()
            _say(self._table())
            self._ask()
        elif self._seat.hosted and state.playing and not state.asked and not state.unconfirmed:
            self._tell("status", [state.game["status"]])

    def _news(self, message: Json) -> None:
        state = self._state
        self._tell("terms", wording.terms(state))
        if not state.playing or "people" not in self._told:
            self._tell("people", [f"{Text('Players')}: {', '.join(wording.people(state))}"])
        self._tell("help", [Text("Type a card's or a row's number, or “help” for more.")])
        if state.game.get("result"):
            if self._is_new("result", state.game["number"]):
                print()
                _say([Text("Game over"), state.game["result"]["headline"], *wording.scores(state)])
        elif any(event["kind"] == "deal_end" for event in message["events"]):
            print()
            _say([Text("After deal %(deal)s", deal=len(state.sheet)), *wording.scores(state)])
        elif state.playing and state.seat is None and state.game["decision"] == "play":
            self._tell("rows", self._table())
        if state.table["paused"]:
            self._told.pop("question", None)  # so that it is asked again afterwards
        advice = Text("Type “back” to take your seat back.") if state.stood_in else ""
        if state.hosting and not state.playing and self._seat.hosted:
            advice = Text("You are the host. Type “start” when everyone is ready.")
        self._tell("standing", [wording.standing(state), advice])

    def _obey(self, line: str) -> bool:
        """False if it is time to stop."""
        state = self._state
        word, _, rest = line.partition(" ")
        if (number := typing_in.number_in(line)) is not None:
            if (choice := state.choice(number)) is not None:
                self._send(state.move(choice))
                return True
            _say([state.not_a_choice(number)])
        elif (command := typing_in.command_in(word)) == "quit":
            return False
        elif request := self._request(command, rest):
            self._send(request)
            return True
        elif line:
            _say(self._answer(command, word))
        self._ask()
        return True

    def _request(self, command: str | None, rest: str) -> Json | None:
        requests: dict[str | None, Json] = {
            "coach": {"type": "advice"},
            "say": {"type": "say", "text": rest},
            "back": self._state.take_back(),
            "resume": {"type": "pause", "on": False},
            "bot": {"type": "add_bot", "level": rest or "casual"},
            "start": {"type": "start"},
        }
        return requests.get(command)

    def _answer(self, command: str | None, word: str) -> Iterable[object]:
        state = self._state
        if command is None:
            return [Text("%(typed).20r is not a number or a command. Type “help” for a list.", typed=word)]
        if command == "help":
            commands = typing_in.ANYWHERE | (typing_in.HOSTED if self._seat.hosted else {})
            return [*wording.rules(state), *(f"{name}: {meaning}" for name, meaning in commands.items())]
        if not state.game:
            return [*wording.terms(state), *wording.people(state), wording.standing(state)]
        if command == "cards":
            return [wording.preview(state, choice) for choice in state.choices] or [state.not_a_choice("")]
        if command == "last":
            return (
                wording.turn(state, state.turns[-1])
                if state.turns
                else [Text("No turn has been played yet.")]
            )
        return [*wording.scores(state), *wording.holdings(state)] if command == "scores" else self._table()

    def _table(self) -> Iterator[object]:
        state, game = self._state, self._state.game
        yield from (game["progress"], game["note"], *map(wording.row, game["rows"]))
        if game["draft"]:
            yield f"{Text('Cards on offer')}: {wording.listed(game['draft']['pool'])}"
        if game["shown"]:
            yield Text(
                "Still to be placed: %(cards)s.", cards=wording.listed(s["card"] for s in game["shown"])
            )
        if state.play:
            if held := game["seats"][state.seat].get("holding"):
                yield wording.holding(held)
            yield f"{Text('Your hand')}: {wording.listed(state.play['hand'])}"

    def _ask(self) -> None:
        state = self._state
        if not state.asked or self._told.get("question") != state.moment:
            return
        if state.seconds_left is not None:
            _say([f"{Text('Seconds left')}: {state.seconds_left}"])
        choices = ", ".join(map(state.label, state.choices))
        _say([state.play["prompt"] if state.game["draft"] else f"{state.play['prompt']} ({choices})"])

    def _send(self, request: Json) -> None:
        self._awaited = request["type"]
        self._seat.send(request)

    def _tell(self, topic: str, lines: Iterable[object]) -> None:
        if self._is_new(topic, texts := [str(line) for line in lines if line]):
            _say(texts)

    def _is_new(self, topic: str, value: object) -> bool:
        before, self._told[topic] = self._told.get(topic), value
        return before != value


def _advice(answer: Json) -> Iterator[object]:
    if not answer["hints"]:
        yield Text("You have nothing to decide just now.")
    yield from (f"{wording.hint(hint)}. {hint['reason']}" for hint in answer["hints"])
    yield from wording.tracker(answer)


def _say(lines: Iterable[object]) -> None:
    for line in filter(None, lines):
        print(line, flush=True)
