"""Queries on clubs and their members."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, delete, insert, select, update

from bullheads.storage.expiry import mark_deleted
from bullheads.storage.peers import is_shared
from bullheads.storage.schema import (
    avatars,
    claims,
    club_tables,
    clubs,
    member_keys,
    members,
    results,
    seats,
    tables,
)
from bullheads.storage.seats import IN_PLAY
from bullheads.storage.sqlite_file import ask_for_rewrite

_ITS_MEMBER = (members.c.id == member_keys.c.member) & ~member_keys.c.signed_out

Out: TypeAlias = Literal["waiting", "refused", "removed", "banned"]


class Claim(NamedTuple):
    """Someone says that they are a member, or asks to be let in as a waiting one.

    Their page shows the number, so that a host can tell them from another.
    """

    key: str
    member: int
    number: int
    at: float
    newcomer: bool = False  # they play meanwhile as a new entry, which a no takes away


class Outsider(NamedTuple):
    """An entry that is no member just now."""

    member: int
    name: str
    out: Out


@dataclass(frozen=True, slots=True)
class Club:
    id: str
    name: str
    recovery: str
    host: int
    current_table: str | None
    invite: str | None
    approval: bool
    members: dict[int, str]  # names by id
    avatars: dict[int, str]  # of the members who have chosen one
    cohosts: set[int]
    merged: dict[int, int]  # the member that each merged one is now
    outsiders: dict[int, Outsider]
    keys: dict[str, int]  # the member that each person is. One that a host has confirmed can be several
    since: dict[str, float | None]
    outsider_keys: dict[str, int]
    signed_out: set[str]
    claims: list[Claim]  # oldest first
    refusals: list[Claim]  # kept, so that whoever asked can be told
    listed: list[str]  # the tables that are open beside the current one

    def is_host(self, key: str) -> bool:
        """Whether that person hosts the club, or helps to."""
        return self.keys.get(key) in self.hosts

    @property
    def hosts(self) -> set[int]:
        return {self.host, *self.cohosts}

    @property
    def former(self) -> dict[int, str]:
        return {id: each.name for id, each in self.outsiders.items() if each.out in ("removed", "banned")}

    @property
    def open_tables(self) -> list[str]:
        return [*filter(None, [self.current_table]), *self.listed]

    def now(self, member: int | None) -> int | None:
        """The entry that an earlier one has become."""
        return self.merged.get(member or 0, member)

    def keys_of(self, member: int) -> list[str]:
        return [key for key, held in self.keys.items() if held == member]

    def outsider(self, key: str) -> Outsider | None:
        return self.outsiders.get(self.outsider_keys.get(key, 0))

    def has_banned(self, key: str | None) -> bool:
        outsider = self.outsider(key or "")
        return outsider is not None and outsider.out == "banned"

    def claim_of(self, key: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.key == key), None)

    def refusal_of(self, key: str) -> Claim | None:
        return next((claim for claim in self.refusals if claim.key == key), None)

    def name_of(self, member: int) -> str:
        return self.members.get(member) or self.outsiders[member].name


def lock(connection: Connection, id: str) -> None:
    """Before its members' rows are written, so that two servers cannot deadlock over them."""
    connection.execute(select(clubs.c.id).where(clubs.c.id == id).with_for_update(key_share=True))


def load(connection: Connection, id: str, lock: bool = False) -> Club | None:
    """With `lock`, other servers wait until this transaction ends."""
    c = clubs.c
    query = select(c.id, c.name, c.recovery, c.host, c.current_table, c.invite, c.approval).where(c.id == id)
    row = connection.execute(query.with_for_update(key_share=True) if lock else query).first()
    if row is None:
        return None
    entries = connection.execute(select(members).where(members.c.club == id).order_by(members.c.id)).all()
    kept = [entry for entry in entries if entry.merged_into is None]
    names = {entry.id: entry.name for entry in kept if not entry.out}
    with_avatars = select(member_keys, avatars.c.avatar).outerjoin(
        avatars, avatars.c.key == member_keys.c.key
    )
    ever = connection.execute(with_avatars.where(member_keys.c.club == id).order_by(member_keys.c.key)).all()
    keys = [known for known in ever if not known.signed_out]
    fields = (claims.c.refused, *(claims.c[name] for name in Claim._fields))
    asked = connection.execute(select(*fields).where(claims.c.club == id).order_by(claims.c.at)).all()
    listed = select(club_tables.c.table_code).where(club_tables.c.club == id, club_tables.c.listed)
    return Club(
        **row._asdict(),
        members=names,
        avatars={known.member: known.avatar for known in keys if known.avatar},
        cohosts={entry.id for entry in kept if entry.cohost and not entry.out},
        merged={entry.id: entry.merged_into for entry in entries if entry.merged_into is not None},
        outsiders={entry.id: Outsider(entry.id, entry.name, entry.out) for entry in kept if entry.out},
        keys={known.key: known.member for known in keys if known.member in names},
        since={known.key: known.since for known in keys},
        outsider_keys={known.key: known.member for known in keys if known.member not in names},
        signed_out={known.key for known in ever if known.signed_out},
        claims=[Claim._make(claim[1:]) for claim in asked if not claim.refused],
        refusals=[Claim._make(claim[1:]) for claim in asked if claim.refused],
        listed=sorted(connection.scalars(listed)),
    )


def joined_by(connection: Connection, key: str) -> list[tuple[str, str]]:
    """The id and name of each club in which this person is a member."""
    query = select(clubs.c.id, clubs.c.name).join(member_keys).join(members, _ITS_MEMBER)
    query = query.where(member_keys.c.key == key, members.c.out.is_(None))
    return [(id, name) for id, name in connection.execute(query.order_by(clubs.c.name))]


def knowing(connection: Connection, key: str) -> list[str]:
    """The clubs that have an entry for this person, as a member or not. They are in the order for locking."""
    own = select(member_keys.c.club).where(member_keys.c.key == key, ~member_keys.c.signed_out)
    return sorted(connection.scalars(own))


class Gate(NamedTuple):
    """As little as says whether a person may open a club."""

    invite: str | None
    entry: Out | Literal["member"] | None
    request: int | None  # its number
    refused: bool


def gate(connection: Connection, id: str, key: str) -> Gate:
    own = select(members.c.out).join(member_keys, _ITS_MEMBER)
    entry = connection.execute(own.where(member_keys.c.club == id, member_keys.c.key == key)).first()
    asked = connection.execute(select(claims).where(claims.c.club == id, claims.c.key == key)).first()
    invite = connection.scalar(select(clubs.c.invite).where(clubs.c.id == id))
    request = (asked.number, asked.refused) if asked else (None, False)
    return Gate(invite, (entry.out or "member") if entry else None, *request)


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


def add_table(connection: Connection, id: str, code: str, listed: bool = False) -> None:
    connection.execute(insert(club_tables).values(club=id, table_code=code, listed=listed))


def list_table(connection: Connection, code: str, listed: bool) -> None:
    connection.execute(update(club_tables).where(club_tables.c.table_code == code).values(listed=listed))


def keep_tables_to_members(connection: Connection, id: str) -> None:
    connection.execute(update(club_tables).where(club_tables.c.club == id).values(members_only=True))


def is_members_only(connection: Connection, code: str) -> bool:
    return bool(connection.scalar(select(club_tables.c.members_only).where(club_tables.c.table_code == code)))


def add_pad(connection: Connection, id: str, code: str) -> bool:
    """False if it is there already."""
    if connection.scalar(select(tables.c.code).where(tables.c.code == code)):
        return False
    connection.execute(insert(tables).values(code=code))
    connection.execute(insert(club_tables).values(club=id, table_code=code))
    return True


def remove_pad(connection: Connection, id: str, code: str) -> None:
    own = select(club_tables.c.table_code).where(club_tables.c.club == id, club_tables.c.table_code == code)
    revise(connection, id, None)
    connection.execute(delete(tables).where(tables.c.code.in_(own)))


def add_member(connection: Connection, id: str, name: str, out: Out | None = None) -> int:
    query = insert(members).values(club=id, name=name, out=out).returning(members.c.id)
    member: int = connection.execute(query).scalar_one()
    return member


def drop_unused_members(connection: Connection, id: str, among: Collection[int]) -> None:
    """Those who came only from a score pad that is gone: with no device, result, merge or round."""
    uses = (
        select(column).where(table.c.club == id, column.is_not(None))
        for table, column in (
            (member_keys, member_keys.c.member),
            (claims, claims.c.member),
            (results, results.c.member),
            (results, results.c.entered_by),
            (results, results.c.corrected_by),
            (members, members.c.merged_into),
        )
    )
    unused = (members.c.id.not_in(use.correlate(None)) for use in uses)
    own = (members.c.club == id, members.c.id.in_(among), members.c.playing.is_(None))
    connection.execute(delete(members).where(*own, *unused))


def change_member(connection: Connection, member: int, **values: Any) -> None:
    connection.execute(update(members).where(members.c.id == member).values(values))


def set_key(connection: Connection, id: str, key: str, member: int, since: float | None = None) -> None:
    drop_key(connection, id, key)
    connection.execute(insert(member_keys).values(club=id, key=key, member=member, since=since))


def sign_out(connection: Connection, id: str, key: str) -> None:
    own = (member_keys.c.club == id, member_keys.c.key == key)
    connection.execute(update(member_keys).where(*own).values(signed_out=True))


def games_in_play(connection: Connection, id: str, keys: Collection[str]) -> list[str]:
    """The club's tables at which any of these people has yet to finish a game."""
    query = select(seats.c.table_code).join(club_tables, club_tables.c.table_code == seats.c.table_code)
    playing = (seats.c.key.in_(keys), seats.c.stage.in_(IN_PLAY))
    return list(connection.scalars(query.where(club_tables.c.club == id, *playing)))


def drop_key(connection: Connection, id: str, key: str) -> None:
    connection.execute(delete(member_keys).where(member_keys.c.club == id, member_keys.c.key == key))


def add_claim(connection: Connection, id: str, claim: Claim) -> None:
    connection.execute(insert(claims).values(club=id, **claim._asdict()))


def refuse_claim(connection: Connection, id: str, key: str) -> None:
    connection.execute(update(claims).where(claims.c.club == id, claims.c.key == key).values(refused=True))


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
