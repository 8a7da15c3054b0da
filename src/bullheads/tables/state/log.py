"""Playing entries onto a table, and the entries that follow from them by themselves."""

from collections.abc import Iterable, Sequence
from random import Random
from secrets import SystemRandom
from typing import Any, NamedTuple

from bullheads.engine.events import Event
from bullheads.engine.immutable import replace
from bullheads.engine.rules import Rules
from bullheads.formats.record import dealt_data
from bullheads.tables.state.entries import CardsDealt, Entry, Moved
from bullheads.tables.state.table import Table


class Applied(NamedTuple):
    entry: Entry
    table: Table  # after it
    events: Sequence[Event]


def apply(table: Table, entry: Entry, at: float) -> Applied:
    events: list[Event] = []
    return Applied(entry, replace(entry.apply(table, at, events), length=table.length + 1), events)


def advance(table: Table, entries: Iterable[Entry], at: float, rng: Random | None = None) -> list[Applied]:
    """Apply new entries and all that follows. They are committed together, so no crash can part them."""
    steps = []
    for entry in entries:
        steps.append(apply(table, entry, at))
        table = steps[-1].table
    while following := _follows(table, rng):
        steps.append(apply(table, following, at))
        table = steps[-1].table
    return steps


def shuffled(rules: Rules, rng: Random | None = None) -> dict[str, Any]:
    """New cards, as a record has them."""
    return dealt_data(rules.shuffle(rng or SystemRandom()), rules.variant)


def _follows(table: Table, rng: Random | None) -> Entry | None:
    game = table.game
    if game is None:
        return None
    if game.needs_deal and table.arranged and table.arranged.deals:
        return CardsDealt.of(table.arranged.deals[len(game.deal_scores)])
    if game.needs_deal:
        return CardsDealt.of(shuffled(game.rules, rng) if game.needs_shuffle else {})
    move = game.forced_move()
    return Moved(move.seat, move.kind, move.value, "last_card", on=move.on) if move else None
