"""The tables of the database. Every change here needs a migration."""

from sqlalchemy import JSON, Column, Double, Integer, MetaData, String, Table

metadata = MetaData()

# The key is what lets only one writer append a given entry.
entries = Table(
    "entries",
    metadata,
    Column("table_code", String(16), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("body", JSON, nullable=False),
    sqlite_with_rowid=False,
)

games = Table(
    "games",
    metadata,
    Column("table_code", String(16), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("finished_at", Double, nullable=False),
    Column("record", JSON, nullable=False),
)
