"""What a view needs of a table, wherever that table is."""

from asyncio import Queue
from typing import Literal, Protocol, TypeAlias, TypedDict

from bullheads.screens.messages import Message
from bullheads.screens.requests import Request
from bullheads.terminal.recorder import Recorder
from bullheads.text import Text


class Delay(TypedDict):
    """Says why nothing is happening, or with no text, that the wait is over."""

    type: Literal["delay"]
    text: str


Heard: TypeAlias = Message | Delay


class Seat(Protocol):
    hosted: bool
    inbox: Queue[Heard]
    recorder: Recorder
    seats: dict[int, int]  # the player's own, by the number of each game that they played in

    def send(self, request: Request) -> None:
        """The answer comes to the inbox."""

    async def run(self) -> None:
        """Fill the inbox until cancelled. Raises a `BullheadsError` if the table is lost for good."""

    def finish(self) -> None:
        """Save the record, once `run` has ended."""


def delay(why: Text | None) -> Delay:
    return {"type": "delay", "text": str(why or "")}
