"""Queries on games. A record is stored deal by deal as it is played, so that no write grows with the game."""

import re
import secrets
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, false, func, insert, or_, select, update

from bullheads.storage.expiry import KEPT
from bullheads.storage.schema import club_tables, deals, games, tables

# Practice is played with known cards, so it says nothing of a player.
NOT_PRACTICE = games.c.solo.is_distinct_from("practice")


class StoredGame(NamedTuple):
    """A game as far as its deals are finished."""

    table_code: str
    number: int
    heading: dict[str, Any]  # its record, but for the deals
    deals: int


class FinishedGame(NamedTuple):
    table_code: str
    number: int
    link: str  # opens this game and nothing else
    heading: dict[str, Any]
    deals: int
    count_down: bool
    solo: str | None  # `daily` for the try at a daily deal that counts, and `practice` for another
    day: date | None  # of that deal
    totals: list[int] | None  # None until a game from an earlier release is first listed
    club: str | None
    sealed: bool  # its cards are being played at other tables

    @property
    def stored(self) -> StoredGame:
        return StoredGame(self.table_code, self.number, self.heading, self.deals)


def add_deals(connection: Connection, code: str, game: int, first: int, bodies: Sequence[object]) -> None:
    """Deals count from 1."""
    rows = [{"table_code": code, "game": game, "number": n, "body": b} for n, b in enumerate(bodies, first)]
    if rows:
        connection.execute(insert(deals), rows)


def count_deals(connection: Connection, code: str, game: int) -> int:
    query = select(func.max(deals.c.number)).where(deals.c.table_code == code, deals.c.game == game)
    return connection.scalar(query) or 0


def read_deals(connection: Connection, code: str, game: int, first: int, last: int) -> list[dict[str, Any]]:
    own = (deals.c.table_code == code, deals.c.game == game, deals.c.number.between(first, last))
    return list(connection.scalars(select(deals.c.body).where(*own).order_by(deals.c.number)))


def finish(
    connection: Connection,
    code: str,
    number: int,
    at: float,
    heading: dict[str, Any],
    count_down: bool,
    totals: Sequence[int],
) -> None:
    facts = {"heading": heading, "deals": count_deals(connection, code, number), "count_down": count_down}
    facts |= {"link": secrets.token_hex(10), "totals": totals}
    connection.execute(insert(games).values(table_code=code, number=number, finished_at=at, **facts))


def set_totals(connection: Connection, code: str, number: int, totals: Sequence[int]) -> None:
    own = (games.c.table_code == code, games.c.number == number)
    connection.execute(update(games).where(*own).values(totals=totals))


def mark_solo(connection: Connection, code: str, kind: str, day: date) -> None:
    connection.execute(update(games).where(games.c.table_code == code).values(solo=kind, day=day))


def at_table(connection: Connection, code: str, number: int) -> FinishedGame | None:
    return at_tables(connection, [(code, number)]).get((code, number))


def at_tables(connection: Connection, keys: Sequence[tuple[str, int]]) -> dict[tuple[str, int], FinishedGame]:
    """By table and number."""
    wanted = or_(
        false(), *((games.c.table_code == code) & (games.c.number == number) for code, number in keys)
    )
    return {(game.table_code, game.number): game for game in _find(connection, wanted)}


def with_link(connection: Connection, link: str) -> FinishedGame | None:
    found = _find(connection, games.c.link == link) if re.fullmatch("[0-9a-f]+", link) else []
    return found[0] if found else None


def _find(connection: Connection, *conditions: ColumnElement[bool]) -> list[FinishedGame]:
    columns = (games.c[name] for name in FinishedGame._fields[:-2])
    source = games.join(tables).outerjoin(club_tables, club_tables.c.table_code == tables.c.code)
    query = select(*columns, club_tables.c.club, tables.c.sealed).select_from(source).where(KEPT, *conditions)
    return [FinishedGame._make(row) for row in connection.execute(query)]
