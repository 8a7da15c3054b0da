"""What a table remembers of its latest turns, for those who look back."""

from typing import NamedTuple

from bullheads.engine.events import Event
from bullheads.engine.view import View

_PAST_TURNS = 11  # kept for a page that opens in mid-deal


class Turn(NamedTuple):
    """What a watcher saw before a turn's first event, and what has happened since."""

    before: View
    events: tuple[Event, ...]
    earlier: tuple[tuple[Event, ...], ...] = ()  # where players take turns: all since the next player's own
    past: tuple[tuple[View, tuple[Event, ...]], ...] = ()  # the deal's latest turns before it, oldest first


def extended_turn(last: Turn | None, before: View, events: tuple[Event, ...]) -> Turn | None:
    """The last turn once these events have followed the view `before`."""
    if not before.turn:
        return last  # a draft leaves the last turn of the deal before to be looked at
    if last is None or last.before.deal_number != before.deal_number:
        return Turn(before, events)
    if last.before.turn == before.turn:
        return last._replace(events=last.events + events)
    others = before.rules.players - 2 if before.waiting_for else 0
    earlier = (*last.earlier, last.events)[-others:] if others else ()
    return Turn(before, events, earlier, (*last.past, (last.before, last.events))[-_PAST_TURNS:])
