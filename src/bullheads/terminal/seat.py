"""What a view needs of a table, wherever that table is."""

from asyncio import Queue
from typing import Protocol

from bullheads.screens import Json
from bullheads.terminal.recorder import Recorder
from bullheads.text import Text


class Seat(Protocol):
    """It speaks the socket's protocol, with one more message to the view: `delay`."""

    hosted: bool
    inbox: Queue[Json]
    recorder: Recorder

    def send(self, request: Json) -> None:
        """The answer comes to the inbox."""

    async def run(self) -> None:
        """Fill the inbox until cancelled. Raises a `BullheadsError` if the table is lost for good."""

    def finish(self) -> None:
        """Save the record, once `run` has ended."""


def delay(why: Text | None) -> Json:
    """Says why nothing is happening, or with None, that the wait is over."""
    return {"type": "delay", "text": str(why or "")}


def refusal(request: Json, why: Text) -> Json:
    about = {"of": request["type"], "counter": request.get("counter")}
    return {"type": "error", "code": "refused", "text": str(why), **about}
