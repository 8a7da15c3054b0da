"""The socket of a live table."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter
from starlette.websockets import WebSocket, WebSocketDisconnect

from bullheads.games.felt import Fields
from bullheads.screens import dumps, requests
from bullheads.screens.advice import table_advice
from bullheads.screens.answers import done, refusal
from bullheads.screens.feed import Feed
from bullheads.screens.layout import view_to_advise
from bullheads.screens.messages import Ok, Refusal, SeatLinkAnswer, extended
from bullheads.screens.requests import Malformed, Request
from bullheads.screens.whole_view import whole_view
from bullheads.tables.errors import NoSuchTable, OverLimit, Refused
from bullheads.tables.runtime.room import Room
from bullheads.tables.state.command import Call
from bullheads.tables.state.hosting import Coach, HandOver, IssueLink, Lock
from bullheads.tables.state.lobby import Rename
from bullheads.tables.state.news import News
from bullheads.tables.state.play import Pause, StandIn
from bullheads.tables.state.talk import React, Say
from bullheads.tables.tokens import new_token
from bullheads.text import BullheadsError, Text
from bullheads.web import limits
from bullheads.web.outbox import Outbox
from bullheads.web.qr import qr_rows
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
            await socket.send_text(dumps(refusal(error, visitor.language)))
            await socket.close(GONE_FOR_GOOD if isinstance(error, NoSuchTable) else TRY_AGAIN_LATER)


def _read(text: str | None) -> Request:
    if text is None:
        raise Malformed(Text("A message must be text, not binary."))
    if len(text.encode()) > limits.MESSAGE_BYTES:
        raise OverLimit(Text("A message can have at most %(limit)s bytes.", limit=limits.MESSAGE_BYTES))
    return requests.parse(text)


def _is_talk(request: Request) -> bool:
    """Whether it is announced to the table, as chat is. Undoing a switch is always allowed."""
    if isinstance(request, Pause | StandIn | Lock | Coach):
        return request.on
    return isinstance(request, Say | React | Rename | HandOver | requests.SeatLink)


class Connection:
    """One page at a table."""

    def __init__(self, socket: WebSocket, visitor: Visitor, room: Room) -> None:
        # A TV is often the host's own laptop, whose hand must not show there.
        self.key = None if "tv" in socket.query_params else visitor.key
        self.device = visitor.device
        self._socket = socket
        self._visitor = visitor
        self._room = room
        self._outbox = Outbox(socket)
        self._feed = Feed(self.key, visitor.language, scene="scene" in socket.query_params)
        self._excess = limits.TokenBucket(limits.MESSAGES)
        self._advising: asyncio.Task[None] | None = None

    def show(self, news: News) -> None:
        self._outbox.add(*self._feed.messages(news))

    def drop(self) -> None:
        self._outbox.dropped.set()

    async def run(self) -> None:
        self._room.enter(self)
        jobs = (self._listen(), self._outbox.dropped.wait())
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*ended)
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
            self._outbox.add(refusal(too_many, self._visitor.language))

    async def _receive(self, text: str | None) -> None:
        try:
            request = _read(text)
        except BullheadsError as error:
            return self._outbox.add(refusal(error, self._visitor.language))
        if not isinstance(request, requests.Advice):
            return await self._answer(request)
        # Out of line, so that no move waits for the coach. A newer question replaces an unanswered one.
        if self._advising:
            self._advising.cancel()
        self._advising = asyncio.create_task(self._answer(request))
        return None

    async def _answer(self, request: Request) -> None:
        answer: Ok | Refusal
        try:
            answer = await self._serve(request)
        except BullheadsError as error:
            say = self._visitor.language
            answer = refusal(error, say.studying if isinstance(request, requests.Advice) else say, request)
        held = self._room.teller.held  # an answer comes after all earlier news
        self._outbox.add(*(self._feed.messages(held) if held else ()), answer)

    async def _advice(self, request: requests.Advice) -> Fields:
        table, say = self._room.table, self._visitor.language.studying
        if not table.coach:
            raise Refused(Text("The coach is off at this table."))
        view = view_to_advise(Call(table, self.key), request.laid)
        assert table.moment
        self._visitor.limits.advice(self._visitor.address)
        hints = (
            await self._visitor.coaching.table_hints(view, self._visitor.asker) if view.legal_moves else []
        )
        return table_advice(table.moment, view, hints, say)

    async def _serve(self, request: Request) -> Ok:
        if isinstance(request, requests.Ping):
            return done(request)
        if isinstance(request, requests.LastTurn):
            return self._feed.last_turn(self._room.table)
        if isinstance(request, requests.WholeView):
            return whole_view(Call(self._room.table, self.key), request.known)
        if isinstance(request, requests.LayOut):
            return self._feed.layout(self._room.table, request.moves)
        if isinstance(request, requests.Advice):
            return extended(done(request), await self._advice(request))
        if _is_talk(request) and not self._may(self._visitor.limits.talk):
            raise OverLimit(Text("That is a lot of messages. Wait a moment."))
        if isinstance(request, requests.SeatLink):
            return await self._seat_link(request.person)
        if isinstance(request, Rename):
            await self._rename(request)
        else:
            await self._room.submit(request, self.key)
        return done(request)

    async def _rename(self, request: Rename) -> None:
        call = Call(self._room.table, self.key)
        call.person()
        call.in_lobby()
        await self._visitor.be_called(request.name, everywhere=True)

    async def _seat_link(self, person: int) -> SeatLinkAnswer:
        token = new_token()
        await self._room.submit(IssueLink(person, token), self.key)
        link = f"{table_link(self._visitor, self._room.table)}/seat#{token}"
        return {"type": "ok", "of": "seat_link", "person": person, "link": link, "qr": qr_rows(link)}
