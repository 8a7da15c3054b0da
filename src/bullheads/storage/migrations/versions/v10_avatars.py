"""The avatars that people choose."""

import sqlalchemy as sa
from alembic import op

revision = "10"
down_revision = "9"


def upgrade() -> None:
    op.create_table(
        "avatars",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("avatar", sa.String(16), nullable=False),
    )
