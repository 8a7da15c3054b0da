"""To be filled in."""

revision = "6"
down_revision = "5"


def upgrade() -> None:
    pass
