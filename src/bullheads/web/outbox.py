"""Sending on a table's socket.

Through ASGI, each message would wake a task and pass three layers, which costs more than the write itself.
"""

import asyncio
from collections.abc import Iterable
from struct import pack
from typing import Any

from pydantic_core import to_json
from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from bullheads.screens.messages import Message, TableMessage
from bullheads.web import limits

_WHOLE_TEXT = 0x81


class DirectSocket(WebSocketsSansIOProtocol):
    """Hands itself to the application, in the scope's `state`."""

    def __init__(self, *, app_state: dict[str, Any], **others: Any) -> None:
        super().__init__(app_state={**app_state, "socket": self}, **others)

    def send_texts(self, texts: Iterable[bytes]) -> None:
        """In one write, without waiting."""
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.transport.write(b"".join(map(_frame, texts)))


def _frame(text: bytes) -> bytes:
    """An unmasked, uncompressed text frame of RFC 6455. The library takes many times as long to make one."""
    size = len(text)
    if size < 126:
        return pack("!BB", _WHOLE_TEXT, size) + text
    if size < 2**16:
        return pack("!BBH", _WHOLE_TEXT, 126, size) + text
    return pack("!BBQ", _WHOLE_TEXT, 127, size) + text


class Outbox:
    """Adding never waits, so a client that stops reading holds nobody up. It is dropped instead."""

    def __init__(self, socket: WebSocket) -> None:
        self.dropped = asyncio.Event()
        self._socket: DirectSocket = socket.scope["state"]["socket"]

    def add(self, *messages: Message) -> None:
        if self.dropped.is_set() or not messages:
            return
        self._socket.send_texts([_table_json(m) if m["type"] == "table" else to_json(m) for m in messages])
        if self._socket.transport.get_write_buffer_size() > limits.BACKLOG_BYTES:
            self.dropped.set()
            self._socket.transport.abort()


class _TableJson:
    """Most of a `table` message is the same for a table's pages, which are told one after the other."""

    def __init__(self) -> None:
        self._table: object = None
        self._start = b""

    def __call__(self, message: TableMessage) -> bytes:
        own = dict(message)
        shared = {name: own.pop(name) for name in ("type", "table", "events")}
        if shared["table"] is not self._table:
            self._table, self._start = shared["table"], to_json(shared)[:-1]
        return b"%b,%b" % (self._start, to_json(own)[1:])


_table_json = _TableJson()
