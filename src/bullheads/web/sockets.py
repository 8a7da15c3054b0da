"""The socket of a live table."""

import asyncio
from contextlib import suppress

import segno
from fastapi import APIRouter
from starlette.websockets import WebSocket, WebSocketDisconnect

from bullheads.screens import Json, dumps
from bullheads.screens.advice import table_advice
from bullheads.screens.feed import Feed
from bullheads.screens.happenings import last_turn
from bullheads.tables.errors import NoSuchTable, OverLimit, Refused
from bullheads.tables.runtime.room import Room
from bullheads.tables.state.command import Call
from bullheads.tables.state.hosting import Coach, HandOver, IssueLink, Lock
from bullheads.tables.state.lobby import Rename
from bullheads.tables.state.news import News
from bullheads.tables.state.play import MakeMove, Pause, StandIn
from bullheads.tables.state.talk import React, Say
from bullheads.tables.tokens import new_token
from bullheads.text import BullheadsError, Text
from bullheads.web import limits, messages
from bullheads.web.outbox import Outbox
from bullheads.web.rendering import problem_data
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
    return {"type": "error", **problem_data(visitor, error)}


def _is_talk(request: messages.Request) -> bool:
    """Whether it is announced to the table, as chat is. Undoing a switch is always allowed."""
    if isinstance(request, Pause | StandIn | Lock | Coach):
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
        self._excess = limits.TokenBucket(limits.MESSAGES)
        self._advising: asyncio.Task[None] | None = None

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
            for task in filter(None, (*tasks, self._advising)):
                task.cancel()
            self._room.leave(self)

    def _may(self, buckets: limits.TokenBuckets) -> bool:
        """Counts for the browser and for the person, so that no new socket, join or device starts afresh."""
        table = self._room.table
        person = table.person_with(self.key)
        owners = (self._visitor.key, person.id) if person else (self._visitor.key,)
        return all(buckets.take((table.code, owner)) for owner in owners)

    async def _listen(self) -> None:
        while (received := await self._socket.receive())["type"] == "websocket.receive":
            if self._may(self._visitor.limits.messages):
                await self._receive(received.get("text"))
                continue
            too_many = OverLimit(Text("Too many messages at once. Slow down."))
            if not self._excess.take():
                raise too_many
            self._outbox.add(dumps(_error(self._visitor, too_many)))

    async def _receive(self, text: str | None) -> None:
        try:
            name, request = messages.parse(text)
        except BullheadsError as error:
            return self._outbox.add(dumps(_error(self._visitor, error)))
        if not isinstance(request, messages.Advice):
            return await self._answer(name, request)
        # Out of line, so that no move waits for the coach. A newer question replaces an unanswered one.
        if self._advising:
            self._advising.cancel()
        self._advising = asyncio.create_task(self._answer(name, request))
        return None

    async def _answer(self, name: str, request: messages.Request) -> None:
        about: Json = (
            {"of": name, "counter": request.counter} if isinstance(request, MakeMove) else {"of": name}
        )
        try:
            answer = {"type": "ok", **about, **await self._serve(request)}
        except BullheadsError as error:
            answer = _error(self._visitor, error) | about
        self._outbox.add(dumps(answer))

    async def _advice(self) -> Json:
        table, say = self._room.table, self._visitor.language
        call = Call(table, self.key)
        if not table.coach:
            raise Refused(Text("The coach is off at this table."))
        call.in_play()
        assert table.game and table.moment
        view = table.game.withdraw(seat := call.seat()).view(seat)
        self._visitor.limits.advice(self._visitor.address)
        hints = await self._visitor.coaching.table_hints(view, self._visitor.asker) if view.choices else []
        return table_advice(table.moment, view, hints, say)

    async def _serve(self, request: messages.Request) -> Json:
        table = self._room.table
        if isinstance(request, messages.Ping):
            return {}
        if isinstance(request, messages.LastTurn):
            return {"turn": last_turn(table, self._visitor.language)}
        if isinstance(request, messages.Advice):
            return await self._advice()
        if _is_talk(request) and not self._may(self._visitor.limits.talk):
            raise OverLimit(Text("That is a lot of messages. Wait a moment."))
        if isinstance(request, messages.SeatLink):
            token = new_token()
            await self._room.submit(IssueLink(request.person, token), self.key)
            link = f"{table_link(self._visitor, table)}/seat#{token}"
            squares = segno.make(link, micro=False).matrix
            return {"person": request.person, "link": link, "qr": ["".join(map(str, row)) for row in squares]}
        await self._room.submit(request, self.key)
        return {}
