"""Evenings of several tables, tournaments, and who takes part."""

import sqlalchemy as sa
from alembic import op

revision = "9"
down_revision = "8"


def _part_of(parent: str) -> sa.ForeignKey:
    return sa.ForeignKey(parent, ondelete="CASCADE")


def upgrade() -> None:
    op.add_column("members", sa.Column("seen_at", sa.Double))
    op.add_column("members", sa.Column("playing", sa.Boolean))
    op.create_table(
        "evenings",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("club", sa.String(32), _part_of("clubs.id"), nullable=False, index=True),
        sa.Column("terms", sa.JSON, nullable=False),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("ended_at", sa.Double),
    )
    op.create_table(
        "rounds",
        sa.Column("evening", sa.Integer, _part_of("evenings.id"), primary_key=True, autoincrement=False),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seating", sa.JSON, nullable=False),
        sa.Column("codes", sa.JSON, nullable=False),
        sa.Column("finished", sa.JSON, nullable=False),
    )
    op.add_column("tables", sa.Column("sealed", sa.Boolean, nullable=False, server_default=sa.false()))
