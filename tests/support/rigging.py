"""Tables with chosen cards, written straight into a database as a server would have logged them."""

import time
from typing import NamedTuple

from bullheads.storage.database import open_database
from bullheads.tables.runtime import archive
from bullheads.tables.state import log
from bullheads.tables.state.entries import CardsDealt, Coached, Configured, Joined, Moved, Started
from bullheads.tables.state.table import Table
from bullheads.tables.tokens import key_of, new_code, new_token


class Rigged(NamedTuple):
    code: str
    tokens: list  # by seat, for the cookie `bullheads_token`; None for a bot


def entries_of(record):
    for deal in record["deals"]:
        yield CardsDealt.of(deal)
        for move in deal.get("moves", []):
            (kind,) = move.keys() - {"seat", "stand_in", "on"}
            value, by = 0 if move[kind] is True else move[kind], "bot" if move.get("stand_in") else "player"
            yield Moved(move["seat"], kind, value, by, on=move.get("on"))


def rig(database, record, *, bots=(), clock=0, count_down=False, coach=False, seconds_ago=3600, token=None):
    """A table at the point where a game record stops, which must be inside a deal or at the game's end.

    The first seat is that `token`'s, if one is given.
    """
    tokens = [None if seat in bots else new_token() for seat in range(len(record["players"]))]
    tokens[0] = token or tokens[0]
    entries = [Configured(record["variant"], record.get("options", {}), count_down, clock)]
    for name, own in zip(record["players"], tokens, strict=True):
        entries.append(Joined(name, True, key=own and key_of(own), bot=None if own else "casual"))
    entries += [Coached(True), Started()] if coach else [Started()]
    entries.extend(entries_of(record))
    table, at = Table(new_code()), time.time() - seconds_ago
    engine = open_database(database)
    with engine.begin() as connection:
        archive.save(connection, log.advance(table, entries, at), at)
    engine.dispose()
    return Rigged(table.code, tokens)
