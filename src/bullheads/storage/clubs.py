"""Queries on clubs and their members."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from bullheads.storage.expiry import mark_deleted
from bullheads.storage.peers import is_shared
from bullheads.storage.schema import claims, club_tables, clubs, member_keys, members, results, tables
from bullheads.storage.sqlite_file import ask_for_rewrite


class Claim(NamedTuple):
    """A browser says that it is a member. It shows the number, so that the host can tell it from another."""

    key: str
    member: int
    number: int
    at: float


@dataclass(frozen=True, slots=True)
class Club:
    id: str
    name: str
    recovery: str
    host: int
    current_table: str | None
    members: dict[int, str]  # names by id
    merged: dict[int, int]  # the member that each merged one is now
    keys: dict[str, int]
    claims: list[Claim]  # oldest first

    def is_host(self, key: str) -> bool:
        """Whether that person hosts the club, or helps to."""
        return self.keys.get(key) == self.host


def load(connection: Connection, id: str, lock: bool = False) -> Club | None:
    """With `lock`, other servers wait until this transaction ends."""
    c = clubs.c
    query = select(c.id, c.name, c.recovery, c.host, c.current_table).where(c.id == id)
    row = connection.execute(query.with_for_update(key_share=True) if lock else query).first()
    if row is None:
        return None
    people = connection.execute(select(members).where(members.c.club == id).order_by(members.c.id)).all()
    keys = connection.execute(select(member_keys).where(member_keys.c.club == id))
    asked = connection.execute(select(claims).where(claims.c.club == id).order_by(claims.c.at))
    return Club(
        **row._asdict(),
        members={member.id: member.name for member in people if member.merged_into is None},
        merged={member.id: member.merged_into for member in people if member.merged_into is not None},
        keys={known.key: known.member for known in keys},
        claims=[Claim(claim.key, claim.member, claim.number, claim.at) for claim in asked],
    )


def joined_by(connection: Connection, key: str) -> list[tuple[str, str]]:
    """The id and name of each club in which this key is a member."""
    query = select(clubs.c.id, clubs.c.name).join(member_keys).where(member_keys.c.key == key)
    return [(id, name) for id, name in connection.execute(query.order_by(clubs.c.name))]


def create(connection: Connection, id: str, name: str, recovery: str) -> None:
    connection.execute(insert(clubs).values(id=id, name=name, recovery=recovery))


def change(connection: Connection, id: str, **values: Any) -> None:
    connection.execute(update(clubs).where(clubs.c.id == id).values(values))


def standings(connection: Connection, id: str) -> tuple[int, dict[str, Any] | None]:
    """The revision of the club's results, and the standings if they are stored for it."""
    row = connection.execute(select(clubs.c.revision, clubs.c.standings).where(clubs.c.id == id)).first()
    return (row.revision, row.standings) if row else (0, None)


def revise(connection: Connection, id: str, standings: dict[str, Any] | None) -> None:
    """The results have changed, and these are their standings, if known."""
    change(connection, id, revision=clubs.c.revision + 1, standings=standings)


def store_standings(connection: Connection, id: str, revision: int, standings: dict[str, Any]) -> None:
    """Unless the results have changed since that revision."""
    unchanged = (clubs.c.id == id, clubs.c.revision == revision)
    connection.execute(update(clubs).where(*unchanged).values(standings=standings))


def add_table(connection: Connection, id: str, code: str) -> None:
    connection.execute(insert(club_tables).values(club=id, table_code=code))
    change(connection, id, current_table=code)


def add_pad(connection: Connection, id: str, code: str) -> bool:
    """False if it is there already."""
    if connection.scalar(select(tables.c.code).where(tables.c.code == code)):
        return False
    connection.execute(insert(tables).values(code=code))
    connection.execute(insert(club_tables).values(club=id, table_code=code))
    return True


def remove_pad(connection: Connection, id: str, code: str) -> bool:
    own = select(club_tables.c.table_code).where(club_tables.c.club == id, club_tables.c.table_code == code)
    revise(connection, id, None)
    return bool(connection.execute(delete(tables).where(tables.c.code.in_(own))).rowcount)


def add_member(connection: Connection, id: str, name: str) -> int:
    query = insert(members).values(club=id, name=name).returning(members.c.id)
    member: int = connection.execute(query).scalar_one()
    return member


def drop_unused_members(connection: Connection, id: str) -> None:
    """Those who came only from a score pad that is gone: with no device, result or merge."""
    uses = (
        select(column).where(table.c.club == id, column.is_not(None))
        for table, column in (
            (member_keys, member_keys.c.member),
            (claims, claims.c.member),
            (results, results.c.member),
            (members, members.c.merged_into),
        )
    )
    unused = (members.c.id.not_in(use.correlate(None)) for use in uses)
    connection.execute(delete(members).where(members.c.club == id, members.c.merged_into.is_(None), *unused))


def rename_member(connection: Connection, member: int, name: str) -> None:
    connection.execute(update(members).where(members.c.id == member).values(name=name))


def set_key(connection: Connection, id: str, key: str, member: int) -> None:
    connection.execute(delete(member_keys).where(member_keys.c.club == id, member_keys.c.key == key))
    connection.execute(insert(member_keys).values(club=id, key=key, member=member))


def add_claim(connection: Connection, id: str, claim: Claim) -> None:
    connection.execute(insert(claims).values(club=id, **claim._asdict()))


def drop_claim(connection: Connection, id: str, key: str) -> None:
    connection.execute(delete(claims).where(claims.c.club == id, claims.c.key == key))


def merge(connection: Connection, id: str, merged: int, into: int) -> None:
    revise(connection, id, None)
    earlier = (members.c.id == merged) | (members.c.merged_into == merged)
    connection.execute(update(members).where(members.c.club == id, earlier).values(merged_into=into))
    for table in (member_keys, claims):
        connection.execute(
            update(table).where(table.c.club == id, table.c.member == merged).values(member=into)
        )


def erase(connection: Connection, id: str) -> list[str]:
    """Delete a club and its results, and mark its tables for `expiry` to purge. Returns their codes."""
    codes = list(connection.scalars(select(club_tables.c.table_code).where(club_tables.c.club == id)))
    mark_deleted(connection, codes)
    connection.execute(delete(clubs).where(clubs.c.id == id))
    if not is_shared(connection):
        ask_for_rewrite(connection)
    return codes
