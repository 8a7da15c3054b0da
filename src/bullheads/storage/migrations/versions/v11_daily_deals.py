"""The daily deal, and each person's try at it."""

import sqlalchemy as sa
from alembic import op

revision = "11"
down_revision = "10"


def upgrade() -> None:
    op.add_column("games", sa.Column("solo", sa.String(16)))
    op.add_column("games", sa.Column("day", sa.Date))
    op.create_table(
        "daily_deals",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("cards", sa.JSON, nullable=False),
        sa.Column("seed", sa.BigInteger, nullable=False),
        sa.Column("expert", sa.JSON),
    )
    of_a_table = sa.ForeignKey("tables.code", ondelete="CASCADE")
    op.create_table(
        "daily_tries",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("day", sa.Date, primary_key=True, index=True),
        sa.Column("table_code", sa.String(16), of_a_table, nullable=False, index=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("bulls", sa.Integer),
        sa.Column("totals", sa.JSON),
        sa.Column("practice", sa.String(16)),
    )
