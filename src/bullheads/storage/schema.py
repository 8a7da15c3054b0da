"""The tables of the database. Every change here needs a migration."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    UniqueConstraint,
    false,
)

metadata = MetaData()


def _part_of(parent: str) -> ForeignKey:
    return ForeignKey(parent, ondelete="CASCADE")


def _switch(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=false())


people = Table(
    "people",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("name", String, nullable=False),
    Column("link", String(64), index=True, unique=True),  # a hash of the one that adds a device
)

avatars = Table(
    "avatars",
    metadata,
    Column("key", String(64), primary_key=True),  # a person's, who may have no row in `people`
    Column("avatar", String(16), nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("key", String(64), primary_key=True),  # a hash of the token in its cookie
    Column("person", String(64), index=True),  # none once it is signed out
    Column("label", String, nullable=False),
    Column("added_at", Double),
)

tables = Table(
    "tables",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("expires_at", Double, index=True),  # see `expiry`
    Column("snapshot", JSON),
    _switch("sealed"),  # while other tables of its duplicate round are still playing
    Column("summary", JSON),  # see `seats`
    Column("due_at", Double, index=True),  # when a slow game next has to act by itself
)

# Who is at which table, watchers included. It can be rebuilt from the logs.
seats = Table(
    "seats",
    metadata,
    Column("table_code", String(16), _part_of("tables.code"), primary_key=True),
    Column("key", String(64), primary_key=True),
    Column("stage", String(16), nullable=False),
    Column("at", Double, nullable=False),
    Index("seats_of_a_person", "key", "stage", "at"),
)

# One row: the key with which this site signs its pushes.
push_key = Table(
    "push_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("pem", String, nullable=False),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("device", String(64), primary_key=True),
    Column("person", String(64), nullable=False, index=True),
    Column("language", String(16), nullable=False),
    Column("endpoint", String, nullable=False, index=True, unique=True),
    Column("p256dh", String, nullable=False),
    Column("auth", String, nullable=False),
)

# Those that have yet to be sent.
pushes = Table(
    "pushes",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("device", String(64), _part_of("subscriptions.device"), nullable=False, index=True),
    Column("message", JSON, nullable=False),
)

# The key is what lets only one writer append a given entry.
entries = Table(
    "entries",
    metadata,
    Column("table_code", String(16), _part_of("tables.code"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("body", JSON, nullable=False),
    sqlite_with_rowid=False,
)

games = Table(
    "games",
    metadata,
    Column("table_code", String(16), _part_of("tables.code"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("finished_at", Double, nullable=False),
    Column("heading", JSON, nullable=False),  # its record, but for the deals
    # These are always set. SQLite cannot add a column that says so.
    Column("link", String(32), index=True, unique=True),
    Column("deals", Integer),
    Column("count_down", Boolean),
    Column("solo", String(16)),  # this and the next as in `games.FinishedGame`
    Column("day", Date),
    Column("totals", JSON(none_as_null=True)),  # by seat. An older game gets them when it is first listed
)

# Whose each seat of a finished game was.
played = Table(
    "played",
    metadata,
    Column("table_code", String(16), _part_of("tables.code"), primary_key=True),
    Column("game", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("key", String(64), nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("part", String(16), nullable=False),  # see `played.Part`
    _switch("reviewed"),
    Column("decisions", Double),  # as in `results`
    Index("played_in_order", "key", "finished_at", "table_code", "game"),
    Index("played_to_review", "key", "reviewed", "finished_at", "table_code", "game"),
)

# A person's mistakes. `worst` counts those of a seat in its game's review, from 1.
puzzles = Table(
    "puzzles",
    metadata,
    Column("table_code", String(16), _part_of("tables.code"), primary_key=True),
    Column("game", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("worst", Integer, primary_key=True, autoincrement=False),
    Column("key", String(64), nullable=False),
    Column("due_at", Double, nullable=False),  # see `puzzles`
    _switch("solved"),
    Index("puzzles_in_order", "key", "solved", "due_at", "worst"),
)

# Every finished deal, also of a game that is not finished.
deals = Table(
    "deals",
    metadata,
    Column("table_code", String(16), _part_of("tables.code"), primary_key=True),
    Column("game", Integer, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("body", JSON, nullable=False),
)

daily_deals = Table(
    "daily_deals",
    metadata,
    Column("day", Date, primary_key=True),
    Column("cards", JSON, nullable=False),
    Column("seed", BigInteger, nullable=False),
    Column("expert", JSON),  # the totals with `expert` in the player's seat, once it has played
)

# The one try that counts. The key is what lets two devices start only one.
daily_tries = Table(
    "daily_tries",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("day", Date, primary_key=True, index=True),
    Column("table_code", String(16), _part_of("tables.code"), nullable=False, index=True),
    Column("at", Double, nullable=False),  # when it was finished, or until then when it was started
    Column("bulls", Integer),  # both once it is finished
    Column("totals", JSON),
    Column("practice", String(16)),  # the table of the latest try after it
)

servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("present", JSON, nullable=False),
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", String, nullable=False),
    Column("recovery", String(64), nullable=False),  # a hash
    Column("host", Integer),  # a member
    Column("current_table", String(16)),
    Column("invite", String(32)),  # what its link must end in, once the first link has been replaced
    _switch("approval"),  # newcomers wait for a host
    Column("revision", Integer, nullable=False, server_default="0"),  # rises with each change to its results
    Column("standings", JSON),  # of that revision, or none if they have to be worked out again
)

club_tables = Table(
    "club_tables",
    metadata,
    Column("table_code", String(16), _part_of("tables.code"), primary_key=True),
    Column("club", String(32), _part_of("clubs.id"), nullable=False, index=True),
    _switch("listed"),  # open beside the current one
    _switch("members_only"),  # its code is older than the club's link
)

# A merged member's row stays, since a game in play may still name it.
members = Table(
    "members",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("club", String(32), _part_of("clubs.id"), nullable=False, index=True),
    Column("name", String, nullable=False),
    Column("merged_into", Integer),
    _switch("cohost"),
    Column("out", String(16)),  # why this is no member just now: see `clubs.Out`
    Column("seen_at", Double),  # this and the next as in `evenings.Attendance`
    Column("playing", Boolean),
)

member_keys = Table(
    "member_keys",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("club", String(32), _part_of("clubs.id"), primary_key=True, index=True),
    Column("member", Integer, nullable=False),
    Column("since", Double),
    _switch("signed_out"),  # kept, so that any table can still be told to take their seat away
)

claims = Table(
    "claims",
    metadata,
    Column("club", String(32), _part_of("clubs.id"), primary_key=True),
    Column("key", String(64), primary_key=True),
    Column("member", Integer, nullable=False),
    Column("number", Integer, nullable=False),
    Column("at", Double, nullable=False),
    _switch("newcomer"),
    _switch("refused"),
    UniqueConstraint("club", "number", name="one_claim_a_number"),
)

evenings = Table(
    "evenings",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("club", String(32), _part_of("clubs.id"), nullable=False, index=True),
    Column("terms", JSON, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("ended_at", Double),
)

rounds = Table(
    "rounds",
    metadata,
    Column("evening", Integer, _part_of("evenings.id"), primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seating", JSON, nullable=False),
    Column("codes", JSON, nullable=False),
    Column("finished", JSON, nullable=False),
)

results = Table(
    "results",
    metadata,
    Column("table_code", String(16), _part_of("tables.code"), primary_key=True),
    Column("game", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("club", String(32), _part_of("clubs.id"), nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("variant", String, nullable=False),
    Column("name", String, nullable=False),
    Column("member", Integer),
    Column("bot", String),
    Column("total", Integer, nullable=False),
    Column("place", Integer, nullable=False),
    Column("luck", Double),  # both once the game is reviewed
    Column("decisions", Double),
    Column("void", Boolean, nullable=False, server_default=false()),
    Column("entered_by", Integer),  # both are members, and only for a game from a score pad
    Column("corrected_by", Integer),
    Index("results_in_order", "club", "seat", "finished_at", "table_code", "game"),
)

seasons = Table(
    "seasons",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("club", String(32), _part_of("clubs.id"), nullable=False, index=True),
    Column("name", String, nullable=False),
    Column("first_day", Date, nullable=False),
    Column("last_day", Date, nullable=False),
    Column("zone", String, nullable=False),
    Column("starts_at", Double, nullable=False),
    Column("ends_at", Double, nullable=False),
)

reviews = Table(
    "reviews",
    metadata,
    Column("table_code", String(16), _part_of("tables.code"), primary_key=True),
    Column("game", Integer, primary_key=True, autoincrement=False),
    Column("body", JSON, nullable=False),
)
