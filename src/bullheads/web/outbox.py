"""The messages waiting to go out on one socket."""

import asyncio
from collections import deque

from starlette.websockets import WebSocket

from bullheads.screens import dumps
from bullheads.screens.messages import Message
from bullheads.web import limits


class Outbox:
    """Adding never waits, so a client that stops reading holds nobody up. It is dropped instead."""

    def __init__(self) -> None:
        self.dropped = asyncio.Event()
        self._messages: deque[str] = deque()
        self._size = 0
        self._filled = asyncio.Event()

    def add(self, message: Message) -> None:
        text = dumps(message)
        self._size += len(text)
        if self._size > limits.BACKLOG_BYTES:
            self.dropped.set()
        if not self.dropped.is_set():
            self._messages.append(text)
            self._filled.set()

    async def send_to(self, socket: WebSocket) -> None:
        while True:
            await self._filled.wait()
            self._filled.clear()
            while self._messages:
                message = self._messages.popleft()
                try:
                    await socket.send_text(message)
                except RuntimeError:  # uvicorn has begun to close the socket, as after a missed ping
                    return
                self._size -= len(message)
