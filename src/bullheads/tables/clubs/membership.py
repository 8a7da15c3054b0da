"""Who belongs to a club, and how they come to. Each function is the work of one transaction."""

import re
import secrets

from sqlalchemy import Connection

from bullheads.storage import clubs, evenings
from bullheads.storage.clubs import Claim, Club
from bullheads.tables.clubs import standings
from bullheads.tables.errors import NoSuchClub, OverLimit, Refused
from bullheads.tables.state import user_text
from bullheads.tables.tokens import key_of, read_token
from bullheads.text import Text

MAX_MEMBERS = 300
MAX_CLAIMS = 50
MAX_CLUB_NAME = 40


def is_id(text: str) -> bool:
    return re.fullmatch(r"[\w-]{1,32}", text, re.ASCII) is not None


def find(connection: Connection, id: str, lock: bool = False) -> Club:
    club = clubs.load(connection, id, lock) if is_id(id) else None
    if club is None:
        raise NoSuchClub(Text("There is no club at this link. Its host may have deleted it."))
    return club


def hosted(connection: Connection, id: str, key: str) -> Club:
    """For what the host and the co-hosts may do."""
    club = find(connection, id, lock=True)
    if not club.is_host(key):
        raise Refused(Text("Only the club's host can do that."))
    return club


def owned(connection: Connection, id: str, key: str) -> Club:
    """For what the host alone may do."""
    club = hosted(connection, id, key)
    if club.keys[key] != club.host:
        raise Refused(Text("Only %(name)s can do that, not a co-host.", name=club.members[club.host]))
    return club


def banned() -> Refused:
    return Refused(Text("A host has banned you from this club."))


def create(connection: Connection, club_name: str, key: str, name: str, secret: str) -> str:
    """Start a club, and return its id. That follows from the recovery link's secret, so a resend is safe."""
    id, club_name = key_of(f"club {secret}")[:20], user_text.name(club_name, MAX_CLUB_NAME)
    if clubs.load(connection, id) is None:
        clubs.create(connection, id, club_name, key_of(secret))
        host = clubs.add_member(connection, id, user_text.name(name))
        clubs.set_key(connection, id, key, host)
        clubs.change(connection, id, host=host, standings=standings.as_data(standings.ClubStandings()))
    return id


def enrol(connection: Connection, id: str, key: str, name: str, now: float) -> int | None:
    """The member that a person is, made now if need be. None while they wait for a host's approval.

    Someone who gives a member's name can play at once, as a new entry. The hosts are asked whether
    they are the same person, and a yes merges the two.
    """
    club = find(connection, id, lock=True)
    if key in club.keys:
        return club.keys[key]
    before, name = club.outsider(key), user_text.name(name)
    if before and before.out == "banned":
        raise banned()
    namesake = next((other for other, known in club.members.items() if user_text.same(known, name)), None)
    asked = club.claim_of(key)
    if asked and asked.member in club.members:
        namesake = asked.member
    if club.approval and namesake is not None:
        _ask(connection, club, key, namesake, now)
        return None
    member = before.member if before else clubs.add_member(connection, id, name, "waiting")
    clubs.set_key(connection, id, key, member, now)
    if club.approval:
        clubs.change_member(connection, member, name=name, out="waiting")
        _ask(connection, club, key, member, now)
        return None
    admit(connection, club, member, name)
    if namesake is None:
        clubs.drop_claim(connection, id, key)
    else:
        _ask(connection, club, key, namesake, now, newcomer=True)
    return member


def add_member(connection: Connection, club: Club, name: str) -> int:
    _check_room(club)
    return clubs.add_member(connection, club.id, user_text.distinct(name, club.members.values()))


def admit(connection: Connection, club: Club, member: int, name: str) -> None:
    _check_room(club)
    clubs.change_member(connection, member, name=user_text.distinct(name, club.members.values()), out=None)
    if member in club.outsiders:  # who may have played before
        clubs.revise(connection, club.id, None)


def _check_room(club: Club) -> None:
    if len(club.members) >= MAX_MEMBERS:
        raise OverLimit(Text("A club can have at most %(limit)s members.", limit=MAX_MEMBERS))


def claim(connection: Connection, id: str, key: str, member: int, now: float) -> None:
    club = find(connection, id, lock=True)
    check_member(club, member)
    if club.keys.get(key) == club.host:
        raise Refused(Text("You are the club's host. To join two entries, merge them."))
    if club.keys.get(key) == member:
        clubs.drop_claim(connection, id, key)
    else:
        asked = club.claim_of(key)
        _ask(connection, club, key, member, now, newcomer=bool(asked and asked.newcomer))


def _ask(
    connection: Connection, club: Club, key: str, member: int, now: float, newcomer: bool = False
) -> None:
    # The same request keeps its number, which its asker may have read out already.
    same = next((asked.number for asked in club.claims if asked[:2] == (key, member)), None)
    others = [asked for asked in (*club.refusals, *club.claims) if asked.key != key]
    # The oldest gives way, so that a pile of requests cannot shut out a real one.
    for dropped in (key, *(asked.key for asked in others[: 1 - MAX_CLAIMS])):
        clubs.drop_claim(connection, club.id, dropped)
    free = sorted(set(range(1000, 10_000)) - {asked.number for asked in (*club.refusals, *club.claims)})
    clubs.add_claim(connection, club.id, Claim(key, member, same or secrets.choice(free), now, newcomer))


def withdraw(connection: Connection, id: str, key: str) -> None:
    clubs.drop_claim(connection, find(connection, id, lock=True).id, key)


def answer(connection: Connection, id: str, key: str, number: int, yes: bool, stay: bool, now: float) -> str:
    """Returns who asked. With `stay`, a newcomer who is not that member remains as a new one."""
    club = hosted(connection, id, key)
    asked = next((asked for asked in club.claims if asked.number == number), None)
    if asked is None:
        raise Refused(Text("That request has been answered or withdrawn."))
    own = club.keys.get(asked.key)
    if not yes and not stay:
        clubs.refuse_claim(connection, id, asked.key)
        entry = asked.member if asked.member in club.outsiders else own if asked.newcomer else None
        if entry is not None and entry not in club.hosts:
            clubs.change_member(connection, entry, out="refused")
        return asked.key
    clubs.drop_claim(connection, id, asked.key)
    if yes and asked.member in club.outsiders:
        admit(connection, club, asked.member, club.name_of(asked.member))
    elif yes and own != asked.member:
        if asked.member in club.hosts - {club.keys[key]}:
            owned(connection, id, key)
        if own is not None:
            merge(connection, id, key, own, asked.member)
        clubs.set_key(connection, id, asked.key, asked.member, now)
    return asked.key


def merge(connection: Connection, id: str, key: str, merged: int, into: int) -> None:
    club = hosted(connection, id, key)
    check_member(club, merged)
    check_member(club, into)
    if merged == into:
        raise Refused(Text("Choose two different entries to merge."))
    if club.hosts & {merged, into}:
        owned(connection, id, key)
    join_entries(connection, club, merged, into)


def join_entries(connection: Connection, club: Club, merged: int, into: int) -> None:
    check_not_both_playing(connection, club, {merged, into})
    clubs.merge(connection, club.id, merged, into)
    if club.host == merged:
        clubs.change(connection, club.id, host=into)
    if merged in club.cohosts:
        clubs.change_member(connection, into, cohost=True)
    for asked in club.claims:
        own = club.keys.get(asked.key)
        # A no to a newcomer removes their entry, which is now no longer theirs alone.
        if {asked.member, own} == {merged, into} or (asked.newcomer and own in (merged, into)):
            clubs.drop_claim(connection, club.id, asked.key)


def check_not_both_playing(connection: Connection, club: Club, members: set[int]) -> None:
    """As one person, they would see two hands of a duplicate deal."""
    evening = evenings.load(connection, club.id)
    if evening and evening.running and evening.terms.duplicate:
        seated = set(map(club.now, evening.running.members))
        if len(members & seated) > 1:
            raise Refused(Text("Both have a seat in a duplicate round. Try again when it is over."))


def is_recovery_link(club: Club, link: str) -> bool:
    """Only the link's secret counts, so its address may be an old one."""
    return secrets.compare_digest(key_of(read_token(link)), club.recovery)


def recover(connection: Connection, id: str, key: str, link: str, now: float) -> None:
    """Make this person the host."""
    club = find(connection, id, lock=True)
    if not is_recovery_link(club, link):
        raise Refused(Text("That is not this club's recovery link, or a newer one has replaced it."))
    # A host who sat down first, and recovered afterwards, has been playing as a second entry.
    if key in club.keys and any(asked[:2] == (key, club.host) for asked in club.claims):
        join_entries(connection, club, club.keys[key], club.host)
    check_not_both_playing(connection, club, {club.host, club.keys.get(key, club.host)})
    clubs.set_key(connection, id, key, club.host, now)
    clubs.drop_claim(connection, id, key)


def sign_out(connection: Connection, id: str, key: str, member: int, other: str) -> None:
    """One of several who count as this member no longer does. `other` is their `short` key."""
    club = find(connection, id, lock=True)
    if club.keys.get(key) != member:
        (owned if member in club.hosts else hosted)(connection, id, key)
    holder = next((held for held in club.keys_of(member) if short(held) == other and held != key), None)
    if holder is None:
        raise Refused(Text("That device is signed out already."))
    clubs.sign_out(connection, id, holder)


def short(key: str) -> str:
    """Enough of a key for a form to name it by."""
    return key[:12]


def check_member(club: Club, member: int) -> None:
    if member not in club.members:
        raise Refused(Text("That member is not in this club."))
