"""A table's state as data, so that opening it need not replay its whole log.

A snapshot only saves time. One that other code wrote is passed over, and the log is replayed instead.
"""

import hashlib
import inspect
from collections.abc import Iterator
from dataclasses import asdict, fields, replace
from functools import cache
from pathlib import Path
from typing import Any

from bullheads.engine.variants import Variant
from bullheads.formats.record import deal_data, from_record, record_heading
from bullheads.formats.record_fields import as_move
from bullheads.tables.state.entries import CardsDealt, Entry, Moved
from bullheads.tables.state.table import ChatLine, Person, RoundTable, Settings, Solo, Table
from bullheads.text import Text

EVERY = 100  # entries

_FROM_DEALS = ("game", "last_turn")


@cache
def _version() -> str:
    sources = (Path(inspect.getfile(part)) for part in (Table, Entry, take))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]


def take(table: Table) -> dict[str, Any]:
    """Of a game it holds only the latest deal. The earlier ones are stored by themselves."""
    state = {
        field.name: getattr(table, field.name) for field in fields(table) if field.name not in _FROM_DEALS
    }
    state["settings"] = asdict(table.settings)
    state["people"] = [asdict(person) for person in table.people.values()]
    state["barred"] = [asdict(person) for person in table.barred]
    state["talk"] = [_line_data(line) for line in table.talk]
    game = table.game
    return {
        "version": _version(),
        "table": state,
        "heading": game and record_heading(game),
        "earlier_deals": game.deal_number - 1 if game else 0,
        "latest_deal": game and deal_data(game.history[-1], game.rules.variant),
    }


def is_current(snapshot: dict[str, Any]) -> bool:
    return bool(snapshot["version"] == _version())


def before_its_deals(snapshot: dict[str, Any]) -> Table:
    """The snapshot's table, but with a game that has yet to be dealt."""
    state, heading = snapshot["table"], snapshot["heading"]
    return replace(
        Table(**state),
        settings=Settings(**state["settings"]),
        people={person["id"]: _person(person) for person in state["people"]},
        barred=tuple(map(_person, state["barred"])),
        round=state["round"] and RoundTable(*state["round"]),
        solo=state["solo"] and Solo(*state["solo"]),
        seats=tuple(state["seats"]),
        talk=tuple(map(_line, state["talk"])),
        game=heading and from_record({**heading, "deals": []}),
    )


def entries_of(deal: dict[str, Any], variant: Variant) -> Iterator[Entry]:
    """Entries that play a stored deal again."""
    yield CardsDealt.of(deal)
    for move in (as_move(data, variant) for data in deal["moves"]):
        yield Moved(move.seat, move.kind, move.value, "bot" if move.stand_in else "last_card", on=move.on)


def with_game_of(table: Table, replayed: Table) -> Table:
    return replace(table, **{name: getattr(replayed, name) for name in _FROM_DEALS})


def _person(data: dict[str, Any]) -> Person:
    return replace(Person(**data), old_keys=tuple(data["old_keys"]))


def _line_data(line: ChatLine) -> dict[str, Any]:
    text = [line.text.message, line.text.values] if isinstance(line.text, Text) else line.text
    return {**{field.name: getattr(line, field.name) for field in fields(line)}, "text": text}


def _line(data: dict[str, Any]) -> ChatLine:
    text = data["text"]
    return replace(ChatLine(**data), text=text if isinstance(text, str) else Text.rebuilt(*text))
