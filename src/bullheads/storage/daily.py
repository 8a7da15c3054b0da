"""Queries on the daily deals, and on each person's one try that counts. The player has the first seat."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from bullheads.storage.schema import daily_deals, daily_tries


class DailyDeal(NamedTuple):
    day: date
    cards: dict[str, Any]  # as a record has them
    seed: int
    expert: list[int] | None = None  # the totals with `expert` in the player's seat


class Try(NamedTuple):
    day: date
    table_code: str
    at: float  # when it was finished, or until then when it was started
    totals: list[int] | None  # by seat, once it is finished
    practice: str | None  # the table of the latest try after it


_TRIES = select(*(daily_tries.c[name] for name in Try._fields))


def deal_of(connection: Connection, day: date) -> DailyDeal | None:
    row = connection.execute(select(daily_deals).where(daily_deals.c.day == day)).first()
    return DailyDeal._make(row) if row else None


def add_deal(connection: Connection, deal: DailyDeal) -> None:
    connection.execute(insert(daily_deals).values(day=deal.day, cards=deal.cards, seed=deal.seed))


def set_expert(connection: Connection, day: date, totals: Sequence[int]) -> None:
    """The first to be stored stands."""
    unset = (daily_deals.c.day == day, daily_deals.c.expert.is_(None))
    connection.execute(update(daily_deals).where(*unset).values(expert=list(totals)))


def tries_of(connection: Connection, key: str) -> dict[date, Try]:
    return {row.day: Try._make(row) for row in connection.execute(_TRIES.where(daily_tries.c.key == key))}


def try_of(connection: Connection, key: str, day: date) -> Try | None:
    row = connection.execute(_TRIES.where(daily_tries.c.key == key, daily_tries.c.day == day)).first()
    return Try._make(row) if row else None


def start_try(connection: Connection, key: str, day: date, code: str, at: float) -> None:
    connection.execute(insert(daily_tries).values(key=key, day=day, table_code=code, at=at))


def finish_try(connection: Connection, code: str, at: float, totals: Sequence[int]) -> None:
    """Nothing changes if the table's game is not one that counts."""
    result = {"at": at, "bulls": totals[0], "totals": list(totals)}
    connection.execute(update(daily_tries).where(daily_tries.c.table_code == code).values(result))


def set_practice(connection: Connection, counted: Try, code: str) -> None:
    own = daily_tries.c.table_code == counted.table_code
    connection.execute(update(daily_tries).where(own).values(practice=code))


def drop_try(connection: Connection, code: str) -> None:
    connection.execute(delete(daily_tries).where(daily_tries.c.table_code == code))


def move_tries(connection: Connection, key: str, owner: str) -> None:
    connection.execute(update(daily_tries).where(daily_tries.c.key == key).values(key=owner))


def others_bulls(connection: Connection, day: date, key: str) -> dict[int, int]:
    """How many other people finished that day's deal with each number of bulls."""
    bulls, others = daily_tries.c.bulls, (daily_tries.c.day == day, daily_tries.c.key != key)
    query = select(bulls, func.count()).where(*others, bulls.is_not(None)).group_by(bulls)
    return dict(connection.execute(query).tuples().all())
