"""Reviews of games, and what they say about a club's results."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column(
            "table_code", sa.String(16), sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("game", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("body", sa.JSON, nullable=False),
    )
    op.add_column("results", sa.Column("luck", sa.Double))
    op.add_column("results", sa.Column("decisions", sa.Double))
