"""Who belongs to a club, and what its host can do. Each function is the work of one transaction."""

import re
import secrets

from sqlalchemy import Connection

from bullheads.storage import clubs
from bullheads.storage.clubs import Claim, Club
from bullheads.tables.clubs import standings
from bullheads.tables.errors import NoSuchClub, OverLimit, Refused
from bullheads.tables.state import user_text
from bullheads.tables.tokens import key_of, new_token, read_token
from bullheads.text import Text

MAX_MEMBERS = 300
MAX_CLAIMS = 50
MAX_CLUB_NAME = 40


def find(connection: Connection, id: str, lock: bool = False) -> Club:
    club = clubs.load(connection, id, lock) if re.fullmatch(r"[\w-]{1,32}", id, re.ASCII) else None
    if club is None:
        raise NoSuchClub(Text("There is no club at this link. Its host may have deleted it."))
    return club


def hosted(connection: Connection, id: str, key: str) -> Club:
    club = find(connection, id, lock=True)
    if club.keys.get(key) != club.host:
        raise Refused(Text("Only the club's host can do that."))
    return club


def create(connection: Connection, club_name: str, key: str, name: str) -> tuple[str, str]:
    """Start a club. Returns its id and the secret of its host's recovery link."""
    id, secret = secrets.token_urlsafe(12), new_token()
    clubs.create(connection, id, user_text.name(club_name, MAX_CLUB_NAME), key_of(secret))
    host = clubs.add_member(connection, id, user_text.name(name))
    clubs.set_key(connection, id, key, host)
    clubs.change(connection, id, host=host, standings=standings.as_data(standings.ClubStandings()))
    return id, secret


def enrol(connection: Connection, id: str, key: str, name: str, now: float) -> int:
    """The member that a browser is, made now if need be.

    Someone who gives a member's name can play at once, as a new entry. The host is asked whether
    they are the same person, and a yes merges the two.
    """
    club = find(connection, id, lock=True)
    if key in club.keys:
        return club.keys[key]
    name = user_text.name(name)
    member = add_member(connection, club, name)
    clubs.set_key(connection, id, key, member)
    namesake = next((other for other, known in club.members.items() if user_text.same(known, name)), None)
    if namesake is not None and all(asked.key != key for asked in club.claims):
        claim(connection, id, key, namesake, now)
    return member


def add_member(connection: Connection, club: Club, name: str) -> int:
    if len(club.members) >= MAX_MEMBERS:
        raise OverLimit(Text("A club can have at most %(limit)s members.", limit=MAX_MEMBERS))
    return clubs.add_member(connection, club.id, user_text.distinct(name, club.members.values()))


def claim(connection: Connection, id: str, key: str, member: int, now: float) -> None:
    club = find(connection, id, lock=True)
    _check_member(club, member)
    if club.keys.get(key) == club.host:
        raise Refused(Text("You are the club's host. To join two entries, merge them."))
    others = [asked for asked in club.claims if asked.key != key]
    # The oldest gives way, so that a pile of requests cannot shut out a real one.
    for dropped in (key, *(asked.key for asked in others[: 1 - MAX_CLAIMS])):
        clubs.drop_claim(connection, id, dropped)
    if club.keys.get(key) != member:
        free = sorted(set(range(1000, 10_000)) - {asked.number for asked in club.claims})
        clubs.add_claim(connection, id, Claim(key, member, secrets.choice(free), now))


def withdraw(connection: Connection, id: str, key: str) -> None:
    clubs.drop_claim(connection, find(connection, id, lock=True).id, key)


def answer(connection: Connection, id: str, key: str, number: int, yes: bool) -> None:
    club = hosted(connection, id, key)
    asked = next((asked for asked in club.claims if asked.number == number), None)
    if asked is None:
        raise Refused(Text("That request has been answered or withdrawn."))
    clubs.drop_claim(connection, id, asked.key)
    if yes and asked.key not in club.keys:
        clubs.set_key(connection, id, asked.key, asked.member)
    elif yes and club.keys[asked.key] != asked.member:
        merge(connection, id, key, club.keys[asked.key], asked.member)


def merge(connection: Connection, id: str, key: str, merged: int, into: int) -> None:
    club = hosted(connection, id, key)
    _check_member(club, merged)
    _check_member(club, into)
    if merged == into:
        raise Refused(Text("Choose two different entries to merge."))
    clubs.merge(connection, id, merged, into)
    if club.host == merged:
        clubs.change(connection, id, host=into)
    for asked in club.claims:
        if {asked.member, club.keys.get(asked.key)} == {merged, into}:
            clubs.drop_claim(connection, id, asked.key)


def rename(connection: Connection, id: str, key: str, member: int, name: str) -> None:
    club = hosted(connection, id, key)
    _check_member(club, member)
    name = user_text.name(name)
    if any(user_text.same(name, known) for other, known in club.members.items() if other != member):
        raise Refused(Text("The club already has a member called %(name)s.", name=name))
    clubs.rename_member(connection, member, name)


def new_recovery(connection: Connection, id: str, key: str) -> str:
    secret = new_token()
    clubs.change(connection, hosted(connection, id, key).id, recovery=key_of(secret))
    return secret


def recover(connection: Connection, id: str, key: str, link: str) -> None:
    """Make this browser the host's. Only the link's secret counts, so its address may be an old one."""
    club = find(connection, id, lock=True)
    if not secrets.compare_digest(key_of(read_token(link)), club.recovery):
        raise Refused(Text("That is not this club's recovery link, or a newer one has replaced it."))
    clubs.set_key(connection, id, key, club.host)
    clubs.drop_claim(connection, id, key)
    # A host who sat down first, and recovered afterwards, has been playing as a second entry.
    if key in club.keys and any(asked[:2] == (key, club.host) for asked in club.claims):
        merge(connection, id, key, club.keys[key], club.host)


def erase(connection: Connection, id: str, key: str, typed_name: str) -> list[str]:
    club = hosted(connection, id, key)
    if not user_text.same(user_text.tidy(typed_name), club.name):
        raise Refused(
            Text("Nothing was deleted. To delete the club, type its name: %(name)s", name=club.name)
        )
    return clubs.erase(connection, id)


def _check_member(club: Club, member: int) -> None:
    if member not in club.members:
        raise Refused(Text("That member is not in this club."))
