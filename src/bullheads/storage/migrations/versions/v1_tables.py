"""The tables' logs and their finished games."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _table_code() -> sa.Column[str]:
    return sa.Column(
        "table_code", sa.String(16), sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True
    )


def upgrade() -> None:
    op.create_table("tables", sa.Column("code", sa.String(16), primary_key=True))
    op.create_table(
        "entries",
        _table_code(),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("body", sa.JSON, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "games",
        _table_code(),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("record", sa.JSON, nullable=False),
    )
