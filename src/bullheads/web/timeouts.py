"""Closing connections on which no whole request arrives. uvicorn times only the silence between requests.

A client that stops reading its answer is left to the socket's own time limit, in `network`.
"""

import asyncio
from typing import Any

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from bullheads.web import limits


class _Deadline:
    """Runs while it is the client's turn to send."""

    def __init__(self) -> None:
        self.transport: asyncio.Transport | None = None
        self._timer: asyncio.TimerHandle | None = None

    def start(self) -> None:
        self.stop()
        if self.transport and not self.transport.is_closing():
            self._timer = asyncio.get_running_loop().call_later(limits.REQUEST_SECONDS, self.transport.close)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()


class TimedConnection(H11Protocol):
    """Hands each of its requests its deadline, in the scope's `state`."""

    def __init__(self, *, app_state: dict[str, Any], **others: Any) -> None:
        self._request_deadline = _Deadline()
        super().__init__(app_state={**app_state, "deadline": self._request_deadline}, **others)

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._request_deadline.transport = transport
        self._request_deadline.start()

    def connection_lost(self, exc: Exception | None) -> None:
        self._request_deadline.stop()
        super().connection_lost(exc)


def timing_requests(app: ASGIApp) -> ASGIApp:
    async def timed(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await app(scope, receive, send)
        deadline: _Deadline = scope["state"]["deadline"]
        if scope["type"] == "websocket":  # which has its pings
            deadline.stop()
            return await app(scope, receive, send)

        async def receive_timed() -> Message:
            message = await receive()
            if not message.get("more_body"):
                deadline.stop()
            return message

        async def send_timed(message: Message) -> None:
            if message["type"] == "http.response.body" and not message.get("more_body"):
                deadline.start()  # first, as the next request may be waiting already
            await send(message)

        if Headers(scope=scope).get("content-length", "0") == "0":
            deadline.stop()
        return await app(scope, receive_timed, send_timed)

    return timed
