"""Whose seat each was in a finished game, and their mistakes as puzzles.

The games' totals are left out, as they need the rules. A game gets them when it is first listed.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "12"
down_revision = "11"


def upgrade() -> None:
    op.add_column("games", sa.Column("totals", sa.JSON))
    played = op.create_table(
        "played",
        *_a_persons_seat(),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("part", sa.String(16), nullable=False),
        sa.Column("reviewed", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("decisions", sa.Double),
    )
    op.create_index("played_in_order", "played", ["key", "finished_at", "table_code", "game"])
    op.create_index("played_to_review", "played", ["key", "reviewed", "finished_at", "table_code", "game"])
    puzzles = op.create_table(
        "puzzles",
        *_a_persons_seat(),
        sa.Column("worst", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("solved", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    op.create_index("puzzles_in_order", "puzzles", ["key", "solved", "due_at", "worst"])
    _list_games(op.get_bind(), played, puzzles)


def _a_persons_seat() -> list[sa.Column[Any]]:
    table = sa.ForeignKey("tables.code", ondelete="CASCADE")
    return [
        sa.Column("table_code", sa.String(16), table, primary_key=True),
        sa.Column("game", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("key", sa.String(64), nullable=False),
    ]


def _list_games(connection: sa.Connection, played: sa.Table, puzzles: sa.Table) -> None:
    stored = sa.MetaData()
    tables, entries, games, reviews, devices = (
        sa.Table(name, stored, autoload_with=connection)
        for name in ("tables", "entries", "games", "reviews", "devices")
    )
    joined = {row.key: row.person for row in connection.execute(devices.select()) if row.person}
    # A table that was being deleted has lost its first entries.
    kept = sa.select(games.c.table_code).join(tables).where(tables.c.expires_at.is_distinct_from(0))
    for code in connection.scalars(kept.distinct()).all():
        log = sa.select(entries.c.body).where(entries.c.table_code == code).order_by(entries.c.number)
        owners = _owners_by_game(connection.scalars(log))
        finished = sa.select(games.c.number, games.c.finished_at).where(games.c.table_code == code)
        for number, at in connection.execute(finished).all():
            its = sa.select(reviews.c.body).where(reviews.c.table_code == code, reviews.c.game == number)
            review = connection.scalar(its)
            for seat, key, part in owners.get(number, ()):
                row = {"table_code": code, "game": number, "seat": seat, "key": joined.get(key, key)}
                figures = _figures(review, seat) if review and part != "none" else {}
                connection.execute(played.insert(), {**row, "finished_at": at, "part": part, **figures})
                for index, _ in enumerate(review["players"][seat]["mistakes"] if figures else ()):
                    connection.execute(puzzles.insert(), {**row, "worst": index + 1, "due_at": -at})


def _figures(review: Mapping[str, Any], seat: int) -> dict[str, Any]:
    sign, own = 1 if review["most_wins"] else -1, review["players"][seat].get("per_deal")
    return {"reviewed": True, "decisions": sign * own["decisions"] if own else None}


class _Table:
    def __init__(self) -> None:
        self.keys: dict[int, str] = {}  # by person
        self.left: dict[int, str] = {}
        self.seats: list[int] = []
        self.moved: set[int] = set()  # the seats whose people have, in this game
        self.games = 0
        self.in_lobby = True

    def owners(self) -> Iterator[tuple[int, str, str]]:
        for seat, person in enumerate(self.seats):
            if person in self.keys:
                yield seat, self.keys[person], "whole" if seat in self.moved else "none"
            elif person in self.left and seat in self.moved:
                yield seat, self.left[person], "left"


def _owners_by_game(log: Iterable[dict[str, Any]]) -> dict[int, list[tuple[int, str, str]]]:
    """As they stood at each game's last move."""
    table, found = _Table(), {}
    for number, entry in enumerate(log):
        match entry["is"]:
            case "joined":
                table.keys.update({number: entry["key"]} if entry.get("key") else {})
                table.seats += [number] if entry["seated"] else []
            case "device_changed":
                table.keys[entry["person"]] = entry["key"]
            case "left":
                if (key := table.keys.pop(entry["person"], None)) and not entry.get("removed"):
                    table.left[entry["person"]] = key
                if table.in_lobby and entry["person"] in table.seats:
                    table.seats.remove(entry["person"])
            case "seated":
                table.seats, table.in_lobby = list(entry["seats"]), True
            case "started":
                table.games, table.in_lobby, table.moved = table.games + 1, False, set()
            case "moved":
                table.moved.update([entry["seat"]] if entry["by"] == "player" else [])
                found[table.games] = list(table.owners())
    return found
