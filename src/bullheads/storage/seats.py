"""Who is at which table, so that a person's tables can be listed without reading a log."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple, TypedDict, get_args

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from bullheads.storage.expiry import KEPT
from bullheads.storage.schema import seats, tables

# A slow game in play is `your_move` for those who owe one, and `slow` for the others.
Stage = Literal["lobby", "live", "slow", "your_move", "finished", "lesson"]
IN_PLAY: tuple[Stage, ...] = ("live", "slow", "your_move")


class Summary(TypedDict):
    variant: str
    names: list[str]  # of those who have a seat
    club: str | None
    paused: bool
    deadline: float | None  # in a slow game


class Listed(NamedTuple):
    code: str
    stage: Stage
    at: float  # of the table's last change, not counting chat or the moves of a live game
    summary: Summary


_CLEAR = delete(seats).where(seats.c.table_code == bindparam("table"))
_DESCRIBE = update(tables).where(tables.c.code == bindparam("table"))
_NEWEST = (
    select(seats.c.table_code, seats.c.stage, seats.c.at, tables.c.summary)
    .join(tables)
    .where(seats.c.key == bindparam("key"), seats.c.stage == bindparam("stage"), KEPT)
    .order_by(seats.c.at.desc())
)


def replace(
    connection: Connection, code: str, stages: Mapping[str, Stage], summary: Summary, at: float
) -> None:
    """`stages` has the key of everyone who is at the table now."""
    connection.execute(_DESCRIBE, {"table": code, "summary": summary})
    connection.execute(_CLEAR, {"table": code})
    if rows := [{"table_code": code, "key": key, "stage": stage, "at": at} for key, stage in stages.items()]:
        connection.execute(insert(seats), rows)


def tables_of(
    connection: Connection, key: str, limit: int = 50, stages: Collection[Stage] = get_args(Stage)
) -> list[Listed]:
    """The tables at which someone plays or watches, newest first."""
    # Stage by stage, so that the index finds them without passing over all older ones.
    rows = [
        Listed(*row)
        for stage in stages
        for row in connection.execute(_NEWEST.limit(limit), {"key": key, "stage": stage})
    ]
    return sorted(rows, key=lambda table: -table.at)[:limit]
