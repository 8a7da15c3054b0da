"""A seat at a hosted table, over a socket that may come and go."""

import asyncio
import json
from collections import deque
from contextlib import suppress
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from bullheads.rules.record_file import read_record
from bullheads.tables.errors import NoSuchTable
from bullheads.tables.typed import tidy
from bullheads.terminal.recorder import Recorder
from bullheads.terminal.seat import delay, refusal
from bullheads.terminal.server import Server
from bullheads.text import BullheadsError, Text
from bullheads.web.screens import Json

_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 5.0  # seconds between attempts to connect


class HostedSeat:
    hosted = True

    def __init__(self, server: Server, recorder: Recorder) -> None:
        self.inbox: asyncio.Queue[Json] = asyncio.Queue()
        self.recorder = recorder
        self._server = server
        self._outbox: asyncio.Queue[Json] | None = None  # None while not connected
        self._move: Json | None = None  # kept until it is answered
        self._unanswered: deque[Json] = deque()
        self._unsaved: dict[int, int] = {}  # finished deals, by game
        self._deal_ended = asyncio.Event()

    def send(self, request: Json) -> None:
        if request["type"] == "move":
            self._move = request
        else:
            self._unanswered.append(request)
        if self._outbox:
            self._outbox.put_nowait(request)
        else:
            self._give_up_on_answers()

    async def run(self) -> None:
        saving, pause = asyncio.create_task(self._keep_saving()), _FIRST_PAUSE
        try:
            while True:
                with suppress(OSError, WebSocketException, json.JSONDecodeError):
                    async with connect(
                        self._server.socket_url,
                        additional_headers=self._server.headers,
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
            saving.cancel()

    def finish(self) -> None:
        for game in self._unsaved:
            self.recorder.save(game, self._record(game))

    async def _listen(self, socket: ClientConnection) -> None:
        outbox: asyncio.Queue[Json] = asyncio.Queue()
        writing = asyncio.create_task(_write(outbox, socket))
        try:
            async for frame in socket:
                message = _harmless(json.loads(frame))
                if message["type"] == "table" and not self._outbox:
                    self._outbox = outbox
                    self.inbox.put_nowait(delay(None))
                    if self._move:
                        outbox.put_nowait(self._move)
                self._note(message)
                self.inbox.put_nowait(message)
        finally:
            writing.cancel()

    def _note(self, message: Json) -> None:
        if message.get("code") == "no_such_table":
            self._unsaved.clear()
            raise NoSuchTable(Text("%(cause)s", cause=message["text"]))
        if self._move and message.get("counter") == self._move["counter"]:
            self._move = None
        if asked := next((each for each in self._unanswered if each["type"] == message.get("of")), None):
            self._unanswered.remove(asked)
        if message.get("sheet"):
            self._unsaved[message["table"]["game"]["number"]] = len(message["sheet"])
            self._deal_ended.set()

    def _give_up_on_answers(self) -> None:
        """Only a move is safe to send twice."""
        while self._unanswered:
            why = Text("Not connected. Try again in a moment.")
            self.inbox.put_nowait(refusal(self._unanswered.popleft(), why))

    async def _keep_saving(self) -> None:
        """After every deal, since the server keeps no record of a game that the host abandons."""
        while await self._deal_ended.wait():
            self._deal_ended.clear()
            for game, deals in list(self._unsaved.items()):
                with suppress(BullheadsError):  # `finish` tries again, and reports it
                    self.recorder.save(game, await asyncio.to_thread(self._record, game))
                    if self._unsaved.get(game) == deals:
                        del self._unsaved[game]

    def _record(self, game: int) -> bytes:
        record = self._server.record(game)
        read_record(record)
        return record


async def _write(outbox: asyncio.Queue[Json], socket: ClientConnection) -> None:
    with suppress(WebSocketException):
        while True:
            await socket.send(json.dumps(await outbox.get()))


def _harmless(value: Any) -> Any:
    """Without any character that could steer a terminal, whatever the server lets through."""
    if isinstance(value, dict):
        return {name: _harmless(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_harmless(item) for item in value]
    return tidy(value) if isinstance(value, str) else value
