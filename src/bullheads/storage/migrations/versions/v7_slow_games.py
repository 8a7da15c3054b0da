"""Who is at which table, the deadlines of slow games, and Web Push."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.add_column("tables", sa.Column("summary", sa.JSON))
    op.add_column("tables", sa.Column("due_at", sa.Double))
    op.create_index("ix_tables_due_at", "tables", ["due_at"])
    table = sa.ForeignKey("tables.code", ondelete="CASCADE")
    seats = op.create_table(
        "seats",
        sa.Column("table_code", sa.String(16), table, primary_key=True),
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("stage", sa.String(16), nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_index("seats_of_a_person", "seats", ["key", "stage", "at"])
    _list_tables(op.get_bind(), seats)
    _add_pushes()


def _add_pushes() -> None:
    op.create_table(
        "push_key",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("pem", sa.String, nullable=False),
    )
    op.create_table(
        "subscriptions",
        sa.Column("device", sa.String(64), primary_key=True),
        sa.Column("person", sa.String(64), nullable=False, index=True),
        sa.Column("language", sa.String(16), nullable=False),
        sa.Column("endpoint", sa.String, nullable=False, index=True, unique=True),
        sa.Column("p256dh", sa.String, nullable=False),
        sa.Column("auth", sa.String, nullable=False),
    )
    subscription = sa.ForeignKey("subscriptions.device", ondelete="CASCADE")
    op.create_table(
        "pushes",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("device", sa.String(64), subscription, nullable=False, index=True),
        sa.Column("message", sa.JSON, nullable=False),
    )


def _list_tables(connection: sa.Connection, seats: sa.Table) -> None:
    stored = sa.MetaData()
    tables, entries, games = (
        sa.Table(name, stored, autoload_with=connection) for name in ("tables", "entries", "games")
    )
    finished = {tuple(row) for row in connection.execute(sa.select(games.c.table_code, games.c.number))}
    for code in connection.scalars(sa.select(tables.c.code)).all():
        log = sa.select(entries.c.number, entries.c.at, entries.c.body).where(entries.c.table_code == code)
        table = _read_log(connection.execute(log.order_by(entries.c.number)))
        stage = "lobby" if table.in_lobby else "finished" if (code, table.games) in finished else "live"
        rows = [{"key": key, "stage": stage, "at": table.at} for key in set(table.keys.values())]
        if rows:
            connection.execute(seats.insert().values(table_code=code), rows)
            connection.execute(tables.update().where(tables.c.code == code).values(summary=table.summary()))


@dataclass
class _Table:
    names: dict[int, str] = field(default_factory=dict)
    keys: dict[int, str] = field(default_factory=dict)
    seats: list[int] = field(default_factory=list)
    variant: str = "classic"
    club: str | None = None
    paused: bool = False
    in_lobby: bool = True
    games: int = 0
    at: float = 0.0

    def summary(self) -> dict[str, Any]:
        # A table that was being deleted has lost its first entries.
        names = [self.names[id] for id in self.seats if id in self.names]
        return {
            "variant": self.variant,
            "names": names,
            "club": self.club,
            "paused": self.paused,
            "deadline": None,
        }


def _read_log(log: Iterable[Iterable[Any]]) -> _Table:
    table = _Table()
    for number, at, entry in log:
        table.at = at
        match entry["is"]:
            case "configured":
                table.variant = entry["variant"]
            case "affiliated":
                table.club = entry["club"]
            case "joined":
                table.names[number] = entry["name"]
                table.keys.update({number: entry["key"]} if entry.get("key") else {})
                table.seats += [number] if entry["seated"] else []
            case "renamed":
                table.names[entry["person"]] = entry["name"]
            case "device_changed":
                table.keys[entry["person"]] = entry["key"]
            case "left":
                table.keys.pop(entry["person"], None)
                if table.in_lobby and entry["person"] in table.seats:
                    table.seats.remove(entry["person"])
            case "seated":
                table.seats, table.in_lobby, table.paused = list(entry["seats"]), True, False
            case "started":
                table.games, table.in_lobby = table.games + 1, False
            case "paused":
                table.paused = entry["paused"]
    return table
