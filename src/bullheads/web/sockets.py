"""The socket of a live table."""

import asyncio
import re
from contextlib import suppress

import segno
from fastapi import APIRouter
from starlette.websockets import WebSocket, WebSocketDisconnect

from bullheads.tables.errors import NoSuchTable, OverLimit
from bullheads.tables.hosting import HandOver, IssueLink, Lock
from bullheads.tables.lobby import Rename
from bullheads.tables.news import News
from bullheads.tables.play import MakeMove, Pause, StandIn
from bullheads.tables.room import Room
from bullheads.tables.talk import React, Say
from bullheads.tables.tokens import new_token
from bullheads.text import BullheadsError, Text
from bullheads.web import limits, messages
from bullheads.web.outbox import Outbox
from bullheads.web.screens import Json, dumps
from bullheads.web.screens.feed import Feed
from bullheads.web.screens.happenings import last_turn
from bullheads.web.table_pages import table_link
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter()

GONE_FOR_GOOD = 4404  # close codes
TRY_AGAIN_LATER = 1013


@router.websocket("/t/{code}/socket")
async def table_socket(socket: WebSocket, visitor: Visiting, code: str) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with visitor.limits.socket(visitor.address):
                await Connection(socket, visitor, await visitor.room(code)).run()
        except BullheadsError as error:
            await socket.send_text(dumps(_error(visitor, error)))
            await socket.close(GONE_FOR_GOOD if isinstance(error, NoSuchTable) else TRY_AGAIN_LATER)


def _error(visitor: Visitor, error: BullheadsError) -> Json:
    code = re.sub(r"(?<!^)(?=[A-Z])", "_", type(error).__name__).lower()
    return {"type": "error", "code": code, "text": visitor.language(error.text)}


def _is_talk(request: messages.Request) -> bool:
    """Whether it is announced to the table, as chat is. Undoing a switch is always allowed."""
    if isinstance(request, Pause | StandIn | Lock):
        return request.on
    return isinstance(request, Say | React | Rename | HandOver | messages.SeatLink)


class Connection:
    """One page at a table."""

    def __init__(self, socket: WebSocket, visitor: Visitor, room: Room) -> None:
        # A TV is often the host's own laptop, whose hand must not show there.
        self.key = None if "tv" in socket.query_params else visitor.key
        self._socket = socket
        self._visitor = visitor
        self._room = room
        self._outbox = Outbox()
        self._feed = Feed(self.key, visitor.language)
        self._messages = limits.Allowance(limits.MESSAGES)
        self._excess = limits.Allowance(limits.MESSAGES)
        self._talk = limits.Allowance(limits.TALK)

    def show(self, news: News) -> None:
        for message in self._feed.messages(news):
            self._outbox.add(message)

    def drop(self) -> None:
        self._outbox.dropped.set()

    async def run(self) -> None:
        self._room.enter(self)
        jobs = (self._listen(), self._outbox.send_to(self._socket), self._outbox.dropped.wait())
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*done)
        finally:
            for task in tasks:
                task.cancel()
            self._room.leave(self)

    async def _listen(self) -> None:
        while (received := await self._socket.receive())["type"] == "websocket.receive":
            if self._messages.take():
                self._outbox.add(dumps(await self._answer(received.get("text"))))
                continue
            too_many = OverLimit(Text("Too many messages at once. Slow down."))
            if not self._excess.take():
                raise too_many
            self._outbox.add(dumps(_error(self._visitor, too_many)))

    async def _answer(self, text: str | None) -> Json:
        about: Json = {}
        try:
            about["of"], request = messages.parse(text)
            if isinstance(request, MakeMove):
                about["counter"] = request.counter
            return {"type": "ok", **about, **await self._serve(request)}
        except BullheadsError as error:
            return _error(self._visitor, error) | about

    async def _serve(self, request: messages.Request) -> Json:
        table = self._room.table
        if isinstance(request, messages.Ping):
            return {}
        if isinstance(request, messages.LastTurn):
            return {"turn": last_turn(table, self._visitor.language)}
        if _is_talk(request) and not self._talk.take():
            raise OverLimit(Text("That is a lot of messages. Wait a moment."))
        if isinstance(request, messages.SeatLink):
            token = new_token()
            await self._room.submit(IssueLink(request.person, token), self.key)
            link = f"{table_link(self._visitor, table)}/seat#{token}"
            squares = segno.make(link, micro=False).matrix
            return {"person": request.person, "link": link, "qr": ["".join(map(str, row)) for row in squares]}
        await self._room.submit(request, self.key)
        return {}
