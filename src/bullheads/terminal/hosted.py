"""A seat at a hosted table, over a socket that may come and go."""

import asyncio
import json
from collections import deque
from contextlib import suppress
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from bullheads.engine.variants import VARIANTS
from bullheads.language import offered
from bullheads.screens.answers import refusal
from bullheads.screens.messages import Message
from bullheads.screens.requests import Request, as_json, type_of
from bullheads.tables.errors import NoSuchTable, Refused
from bullheads.tables.state.play import MakeMove
from bullheads.tables.state.user_text import tidy
from bullheads.terminal.downloads import Downloads
from bullheads.terminal.recorder import Recorder
from bullheads.terminal.seat import Heard, delay
from bullheads.terminal.server import USER_AGENT, Server
from bullheads.text import Text

_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 5.0  # seconds between attempts to connect


class HostedSeat:
    hosted = True

    def __init__(self, server: Server, recorder: Recorder) -> None:
        self.inbox: asyncio.Queue[Heard] = asyncio.Queue()
        self.recorder = recorder
        self.seats: dict[int, int] = {}
        self._server = server
        self._outbox: asyncio.Queue[Request] | None = None  # None while not connected
        self._move: MakeMove | None = None  # kept until it is answered
        self._unanswered: deque[Request] = deque()
        self._downloads = Downloads(server, recorder)

    @property
    def connected(self) -> bool:
        return self._outbox is not None

    def send(self, request: Request) -> None:
        if isinstance(request, MakeMove):
            self._move = request
        else:
            self._unanswered.append(request)
        if self._outbox:
            self._outbox.put_nowait(request)
        else:
            self._give_up_on_answers()

    async def run(self) -> None:
        saving, pause = asyncio.create_task(self._downloads.run()), _FIRST_PAUSE
        try:
            while True:
                with suppress(OSError, WebSocketException, json.JSONDecodeError):
                    async with connect(
                        self._server.socket_url,
                        additional_headers=self._server.headers,
                        user_agent_header=USER_AGENT,
                        proxy=None if self._server.direct else True,
                        close_timeout=1,
                    ) as socket:
                        await self._listen(socket)
                pause = _FIRST_PAUSE if self._outbox else min(2 * pause, _LONGEST_PAUSE)
                self._outbox = None
                self.inbox.put_nowait(delay(Text("Connection lost. Reconnecting…")))
                self._give_up_on_answers()
                await asyncio.sleep(pause)
        finally:
            self._outbox = None
            saving.cancel()

    def finish(self) -> None:
        self._downloads.finish()

    async def _listen(self, socket: ClientConnection) -> None:
        outbox: asyncio.Queue[Request] = asyncio.Queue()
        writing = asyncio.create_task(_write(outbox, socket))
        try:
            async for frame in socket:
                message: Message = _harmless(json.loads(frame))
                if message["type"] == "table":
                    self._downloads.follow(message, after_a_gap=self._outbox is not outbox)
                if message["type"] == "table" and self._outbox is not outbox:
                    self._outbox = outbox
                    self.inbox.put_nowait(delay(None))
                    if self._move:
                        outbox.put_nowait(self._move)
                self._note(message)
                self.inbox.put_nowait(message)
        finally:
            writing.cancel()

    def _note(self, message: Message) -> None:
        if message["type"] == "table":
            game, variant = message["table"]["game"], message["table"]["settings"]["variant"]
            if variant not in VARIANTS or (game and "scene" not in game):
                raise other_version()
            if game and (you := message["you"]) and you["seat"] is not None:
                self.seats[game["number"]] = you["seat"]
        if message["type"] == "error" and message["code"] == "no_such_table":
            self._downloads.give_up()
            raise NoSuchTable(Text("%(cause)s", cause=message["text"]))
        if self._move and message.get("counter") == self._move.counter:
            self._move = None
        if asked := next((each for each in self._unanswered if type_of(each) == message.get("of")), None):
            self._unanswered.remove(asked)

    def _give_up_on_answers(self) -> None:
        """Only a move is safe to send twice."""
        while self._unanswered:
            why = Refused(Text("Not connected. Try again in a moment."))
            self.inbox.put_nowait(refusal(why, offered()[self._server.language], self._unanswered.popleft()))


def other_version() -> Refused:
    return Refused(Text("This table's server runs another version of Bullheads. Use a browser."))


async def _write(outbox: asyncio.Queue[Request], socket: ClientConnection) -> None:
    with suppress(WebSocketException):
        while True:
            await socket.send(as_json(await outbox.get()))


def _harmless(value: Any) -> Any:
    """Without any character that could steer a terminal, whatever the server lets through."""
    if isinstance(value, dict):
        return {name: _harmless(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_harmless(item) for item in value]
    return tidy(value) if isinstance(value, str) else value
