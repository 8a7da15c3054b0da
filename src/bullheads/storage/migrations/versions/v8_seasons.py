"""Seasons, void games, and who entered a game from a score pad."""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.add_column("results", sa.Column("void", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("results", sa.Column("entered_by", sa.Integer))
    op.add_column("results", sa.Column("corrected_by", sa.Integer))
    # A person's seat was stored without its member only when a stand-in had made every move.
    op.execute("UPDATE results SET bot = 'casual' WHERE member IS NULL AND bot IS NULL")
    op.execute("UPDATE clubs SET standings = NULL")  # they lack the points
    op.create_table(
        "seasons",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("club", sa.String(32), sa.ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("first_day", sa.Date, nullable=False),
        sa.Column("last_day", sa.Date, nullable=False),
        sa.Column("zone", sa.String, nullable=False),
        sa.Column("starts_at", sa.Double, nullable=False),
        sa.Column("ends_at", sa.Double, nullable=False),
    )
    op.create_index("ix_seasons_club", "seasons", ["club"])
