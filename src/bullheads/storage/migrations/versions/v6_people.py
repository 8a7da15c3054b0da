"""People with several devices, and what a club's hosts can do about its members.

Nothing is moved. A person goes by the key of their first device, which seats and members name already.
"""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def _switch(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def upgrade() -> None:
    op.create_table(
        "people",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("link", sa.String(64), index=True, unique=True),
    )
    op.create_table(
        "devices",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("person", sa.String(64), index=True),
        sa.Column("label", sa.String, nullable=False),
        sa.Column("added_at", sa.Double),
    )
    op.add_column("clubs", sa.Column("invite", sa.String(32)))
    op.add_column("clubs", _switch("approval"))
    op.add_column("club_tables", _switch("listed"))
    op.add_column("club_tables", _switch("members_only"))
    op.add_column("members", _switch("cohost"))
    op.add_column("members", sa.Column("out", sa.String(16)))
    op.add_column("member_keys", sa.Column("since", sa.Double))
    op.add_column("member_keys", _switch("signed_out"))
    op.add_column("claims", _switch("newcomer"))
    op.add_column("claims", _switch("refused"))
