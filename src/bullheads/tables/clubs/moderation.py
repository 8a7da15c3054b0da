"""What a club's hosts can do to it and its members. Each function is the work of one transaction."""

import secrets

from sqlalchemy import Connection

from bullheads.storage import clubs
from bullheads.tables.clubs.membership import MAX_CLUB_NAME, admit, check_member, hosted, owned
from bullheads.tables.errors import OverLimit, Refused
from bullheads.tables.state import user_text
from bullheads.tables.tokens import key_of, new_token
from bullheads.text import Text

MAX_COHOSTS = 10


def rename(connection: Connection, id: str, key: str, member: int, name: str) -> None:
    club = hosted(connection, id, key)
    check_member(club, member)
    name = user_text.name(name)
    if any(user_text.same(name, known) for other, known in club.members.items() if other != member):
        raise Refused(Text("The club already has a member called %(name)s.", name=name))
    clubs.change_member(connection, member, name=name)


def set_cohost(connection: Connection, id: str, key: str, member: int, on: bool) -> None:
    club = owned(connection, id, key)
    check_member(club, member)
    if on and len(club.cohosts - {member}) >= MAX_COHOSTS:
        raise OverLimit(Text("A club can have at most %(limit)s co-hosts.", limit=MAX_COHOSTS))
    clubs.change_member(connection, member, cohost=on)


def remove(connection: Connection, id: str, key: str, member: int, ban: bool, approval: bool) -> None:
    """Their games stay. A ban knows only their present devices, so `approval` stops them on any other."""
    club = hosted(connection, id, key)
    if member not in club.former:
        check_member(club, member)
    if member == club.host:
        raise Refused(Text("The club's host cannot be removed."))
    if member in club.cohosts:
        owned(connection, id, key)
    clubs.change_member(connection, member, out="banned" if ban else "removed", cohost=False)
    clubs.revise(connection, id, None)
    for asked in (*club.claims, *club.refusals):
        if member in (asked.member, club.keys.get(asked.key)):
            clubs.drop_claim(connection, id, asked.key)
    if approval:
        clubs.change(connection, id, approval=True)


def restore(connection: Connection, id: str, key: str, member: int) -> None:
    club = hosted(connection, id, key)
    if member in club.former:
        admit(connection, club, member, club.former[member])
    else:
        check_member(club, member)


def check_may_silence(connection: Connection, id: str, key: str, member: int) -> None:
    if member not in (club := hosted(connection, id, key)).former:
        check_member(club, member)


def configure(connection: Connection, id: str, key: str, name: str | None, approval: bool | None) -> None:
    club = hosted(connection, id, key)
    name = club.name if name is None else user_text.name(name, MAX_CLUB_NAME)
    clubs.change(connection, id, name=name, approval=club.approval if approval is None else approval)


def replace_link(connection: Connection, id: str, key: str) -> None:
    """A table's code also leads into its club, so the codes that are out admit no more newcomers."""
    clubs.change(connection, hosted(connection, id, key).id, invite=secrets.token_hex(8))
    clubs.keep_tables_to_members(connection, id)


def new_recovery(connection: Connection, id: str, key: str) -> str:
    secret = new_token()
    clubs.change(connection, owned(connection, id, key).id, recovery=key_of(secret))
    return secret


def erase(connection: Connection, id: str, key: str, typed_name: str) -> list[str]:
    club = owned(connection, id, key)
    if not user_text.same(user_text.tidy(typed_name), club.name):
        raise Refused(
            Text("Nothing was deleted. To delete the club, type its name: %(name)s", name=club.name)
        )
    return clubs.erase(connection, id)
