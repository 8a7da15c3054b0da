"""Records deal by deal, a link for each game, snapshots of tables, and stored standings.

Reviews are dropped, to be made again: the earlier ones blamed players for their stand-ins' moves.
"""

import secrets
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("tables", sa.Column("expires_at", sa.Double))
    op.add_column("tables", sa.Column("snapshot", sa.JSON))
    op.create_index("ix_tables_expires_at", "tables", ["expires_at"])
    op.add_column("clubs", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.add_column("clubs", sa.Column("standings", sa.JSON))
    op.drop_index("ix_results_club", "results")
    op.create_index("results_in_order", "results", ["club", "seat", "finished_at", "table_code", "game"])
    op.execute("DELETE FROM reviews")
    op.execute("UPDATE results SET luck = NULL, decisions = NULL")
    deals = op.create_table(
        "deals",
        _table_code(),
        sa.Column("game", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("body", sa.JSON, nullable=False),
    )
    op.alter_column("games", "record", new_column_name="heading")
    op.add_column("games", sa.Column("link", sa.String(32)))
    op.add_column("games", sa.Column("deals", sa.Integer))
    op.add_column("games", sa.Column("count_down", sa.Boolean))
    _split_records(op.get_bind(), deals)
    op.create_index("ix_games_link", "games", ["link"], unique=True)


def _table_code() -> sa.Column[str]:
    parent = sa.ForeignKey("tables.code", ondelete="CASCADE")
    return sa.Column("table_code", sa.String(16), parent, primary_key=True)


def _split_records(connection: sa.Connection, deals: sa.Table) -> None:
    stored = sa.MetaData()
    games, entries = (sa.Table(name, stored, autoload_with=connection) for name in ("games", "entries"))
    for code in connection.scalars(sa.select(games.c.table_code).distinct()).all():
        log = sa.select(entries.c.body).where(entries.c.table_code == code).order_by(entries.c.number)
        by_stand_in, counted_down = _read_log(connection.scalars(log))
        for number in connection.scalars(sa.select(games.c.number).where(games.c.table_code == code)).all():
            own = (games.c.table_code == code, games.c.number == number)
            record = connection.execute(sa.select(games.c.heading).where(*own)).scalar_one()
            played = record.pop("deals")
            moves = (move for deal in played for move in deal["moves"])
            for move, stood_in in zip(moves, by_stand_in[number], strict=False):
                if stood_in:
                    move["stand_in"] = True
            keys = {"table_code": code, "game": number}
            connection.execute(
                deals.insert(), [{**keys, "number": n, "body": b} for n, b in enumerate(played, 1)]
            )
            facts = {"heading": record, "deals": len(played), "count_down": counted_down.get(number, False)}
            connection.execute(games.update().where(*own).values(link=secrets.token_hex(10), **facts))


def _read_log(log: Iterable[dict[str, Any]]) -> tuple[dict[int, list[bool]], dict[int, bool]]:
    """By game: whether a stand-in made each move of its record, and whether its scores counted down."""
    by_stand_in: dict[int, list[bool]] = defaultdict(list)
    counted_down: dict[int, bool] = {}
    bots: set[int] = set()
    seats: list[int] = []
    picks: dict[int, bool] = {}
    game, count_down = 0, False
    for number, entry in enumerate(log):
        match entry["is"]:
            case "configured":
                count_down = entry["count_down"]
            case "joined":
                bots.update([number] if entry.get("bot") else [])
                seats += [number] if entry["seated"] else []
            case "seated":
                seats = list(entry["seats"])
            case "started":
                game, picks = game + 1, {}
            case "moved":
                counted_down[game] = count_down
                stood_in = entry["by"] == "bot" and seats[entry["seat"]] not in bots
                if entry["kind"] != "play":
                    by_stand_in[game].append(stood_in)
                    continue
                # A record has each turn's final picks, in the order of the seats.
                picks[entry["seat"]] = stood_in
                if len(picks) == len(seats):
                    by_stand_in[game] += [picks.pop(seat) for seat in range(len(seats))]
    return by_stand_in, counted_down
