"""What a table's viewers are told after a commit."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, Protocol

from bullheads.engine.events import Event
from bullheads.tables.state.entries import CardsDealt, Moved, Said
from bullheads.tables.state.log import Applied
from bullheads.tables.state.table import Table

Scope = Literal["table", "picks", "talk"]


@dataclass(frozen=True, slots=True, eq=False)
class News:
    """A table to show, and the events to animate on the way there.

    Most news is a secret pick or a line of chat, and `scope` lets that be sent cheaply.
    """

    table: Table
    scope: Scope
    events: Sequence[Event]
    present: Set[str]
    clock: tuple[float, float] | None  # real seconds until it starts, and until it runs out


class Viewer(Protocol):
    device: str

    @property
    def key(self) -> str | None: ...

    def show(self, news: News) -> None:
        """Pass the news on without waiting."""

    def drop(self) -> None:
        """Disconnect."""


def scenes(steps: Sequence[Applied]) -> Iterator[tuple[Applied, Scope]]:
    """The steps of one commit that are worth showing: each that is animated or deals, and the last."""
    scope: Scope | None = None
    for step in _whole_turns(steps):
        if step.events or isinstance(step.entry, CardsDealt):
            yield step, "table"
            scope = None
        else:
            own = _scope(step)
            scope = own if scope in (None, own) else "table"
    if scope:
        yield steps[-1], scope


def _whole_turns(steps: Sequence[Applied]) -> Iterator[Applied]:
    """Moves that were sent together are shown together, so that nobody is asked to go on in between."""
    if len(steps) == 1:  # as nearly always
        yield steps[0]
        return
    for _, group in groupby(steps, key=_request):
        together = list(group)
        yield together[-1]._replace(events=[event for step in together for event in step.events])


def _request(step: Applied) -> object:
    entry = step.entry
    return (entry.seat, entry.counter) if isinstance(entry, Moved) and entry.counter else step.table.length


def _scope(step: Applied) -> Scope:
    if isinstance(step.entry, Moved):
        return "picks"
    return "talk" if isinstance(step.entry, Said) else "table"
