"""Clubs, their members and their results."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def _club(primary_key: bool = False, index: bool = True) -> sa.Column[str]:
    parent = sa.ForeignKey("clubs.id", ondelete="CASCADE")
    return sa.Column("club", sa.String(32), parent, nullable=False, primary_key=primary_key, index=index)


def _table_code() -> sa.Column[str]:
    parent = sa.ForeignKey("tables.code", ondelete="CASCADE")
    return sa.Column("table_code", sa.String(16), parent, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("recovery", sa.String(64), nullable=False),
        sa.Column("host", sa.Integer),
        sa.Column("current_table", sa.String(16)),
    )
    op.create_table("club_tables", _table_code(), _club())
    op.create_table(
        "members",
        sa.Column("id", sa.Integer, primary_key=True),
        _club(),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("merged_into", sa.Integer),
    )
    op.create_table(
        "member_keys",
        sa.Column("key", sa.String(64), primary_key=True),
        _club(primary_key=True),
        sa.Column("member", sa.Integer, nullable=False),
    )
    op.create_table(
        "claims",
        _club(primary_key=True, index=False),
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("member", sa.Integer, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.UniqueConstraint("club", "number", name="one_claim_a_number"),
    )
    op.create_table(
        "results",
        _table_code(),
        sa.Column("game", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        _club(),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("variant", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("member", sa.Integer),
        sa.Column("bot", sa.String),
        sa.Column("total", sa.Integer, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
    )
