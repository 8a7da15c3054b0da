"""Beginning and ending an evening, and who sits where in its next round. Each is one transaction's work."""

from collections.abc import Mapping, Sequence
from random import Random
from zlib import crc32

from sqlalchemy import Connection

from bullheads.engine.variants import MIN_PLAYERS
from bullheads.storage import evenings
from bullheads.storage.clubs import Club
from bullheads.storage.evenings import Attendance, Evening, Round, Terms
from bullheads.tables.clubs import membership
from bullheads.tables.errors import OverLimit, Refused
from bullheads.tables.evenings import scoring, seating
from bullheads.tables.state.lobby import check_clock
from bullheads.tables.state.table import Settings
from bullheads.text import Text

MAX_PLAYERS = 40
MAX_ROUNDS = 30
MAX_DEALS = 10
PRESENT_SECONDS = 600  # since a page of the club was last open, as phones go to sleep


def settings_of(terms: Terms) -> Settings:
    return Settings(terms.variant, {"deals": terms.deals} if terms.deals else {}, clock=terms.clock)


def is_present(attendance: Attendance, now: float) -> bool:
    return attendance.seen_at is not None and now - attendance.seen_at < PRESENT_SECONDS


def players(club: Club, attendance: Mapping[int, Attendance], now: float) -> list[int]:
    """Those who would be seated now."""
    known = ((member, attendance[member]) for member in club.members if member in attendance)
    return [member for member, own in known if (is_present(own, now) if own.playing is None else own.playing)]


def current(connection: Connection, club: Club) -> Evening:
    evening = evenings.load(connection, club.id)
    if evening is None or evening.ended_at is not None:
        raise Refused(Text("No evening or tournament is under way."))
    return evening


def begin(connection: Connection, id: str, key: str, terms: Terms, now: float) -> None:
    """Its first round is seated at once, if enough are there."""
    club = membership.hosted(connection, id, key)
    _check(terms)
    if (latest := evenings.load(connection, id)) and latest.ended_at is None:
        if latest.terms == terms:
            return
        raise Refused(Text("An evening or a tournament is under way already. End that one first."))
    evenings.add(connection, id, terms, now)
    if MIN_PLAYERS <= len(present := players(club, evenings.attendance(connection, id), now)) <= MAX_PLAYERS:
        _seat_afresh(connection, club, current(connection, club), present)


def _check(terms: Terms) -> None:
    if not 0 <= terms.rounds <= MAX_ROUNDS:
        raise OverLimit(Text("There can be at most %(limit)s rounds.", limit=MAX_ROUNDS))
    if not 0 <= terms.deals <= MAX_DEALS:
        raise OverLimit(Text("A round can have at most %(limit)s deals.", limit=MAX_DEALS))
    if terms.duplicate and not terms.deals:
        raise Refused(Text("For duplicate rounds, set a number of deals, so that all tables play the same."))
    check_clock(terms.clock)
    settings_of(terms).rules(terms.size)


def split(connection: Connection, id: str, key: str, number: int, now: float) -> None:
    """Seat that round, or mix it again. Nothing happens if it has started, as after a second tap."""
    club = membership.hosted(connection, id, key)
    evening = current(connection, club)
    if number != len(evening.played) + 1 or evening.running:
        return
    if number > MAX_ROUNDS:
        raise OverLimit(Text("There can be at most %(limit)s rounds.", limit=MAX_ROUNDS))
    present = players(club, evenings.attendance(connection, id), now)
    _check_number(present)
    _seat_afresh(connection, club, evening, present)


def _check_number(present: Sequence[int]) -> None:
    if len(present) < MIN_PLAYERS:
        raise Refused(Text("A round needs at least two players."))
    if len(present) > MAX_PLAYERS:
        raise OverLimit(Text("A round can have at most %(limit)s players.", limit=MAX_PLAYERS))


def _seat_afresh(connection: Connection, club: Club, evening: Evening, present: Sequence[int]) -> Round:
    terms, rng = evening.terms, Random()
    ranks = {each.member: each.rank for each in scoring.standings(connection, club, evening)}
    order = sorted(rng.sample(present, len(present)), key=lambda member: ranks.get(member, len(ranks) + 1))
    earlier = [[club.now(m) or m for m in table] for each in evening.played for table in each.seating]
    count = seating.table_count(len(present), terms.size, terms.duplicate)
    planned = Round(len(evening.played) + 1, seating.seated(order, count, earlier, bool(terms.rounds), rng))
    evenings.save_round(connection, evening.id, planned)
    return planned


def still_members(club: Club, planned: Round) -> list[int]:
    """Some may have been merged or removed since they were seated."""
    now = map(club.now, planned.members)
    return list(dict.fromkeys(member for member in now if member is not None and member in club.members))


def reseat(connection: Connection, club: Club, evening: Evening, present: Sequence[int]) -> Round:
    """The planned round for these players, with as few as can be sent to another table."""
    assert evening.planned
    _check_number(present)
    terms, before = evening.terms, evening.planned.seating
    if seating.table_count(len(present), terms.size, terms.duplicate) != len(before):
        return _seat_afresh(connection, club, evening, present)
    planned = evening.planned._replace(seating=seating.adjusted(before, present))
    evenings.save_round(connection, evening.id, planned)
    return planned


def attend(connection: Connection, id: str, key: str, member: int, playing: bool) -> None:
    """Play in the rounds to come, or sit them out. A host can say so for anyone."""
    club = _acting_for(connection, id, key, member)
    evening = current(connection, club)
    evenings.note(connection, member, playing=playing)
    if evening.planned:
        present = [other for other in still_members(club, evening.planned) if other != member]
        present += [member] * playing
        if len(present) < MIN_PLAYERS:
            evenings.drop_round(connection, evening.id, evening.planned.number)
        else:
            reseat(connection, club, evening, present)


def swap(connection: Connection, id: str, key: str, member: int, other: int, shown: str) -> None:
    """`shown` is the `mark` of the seating on the page, so that a second tap does not swap back."""
    club = _acting_for(connection, id, key, member)
    evening = current(connection, club)
    if evening.terms.rounds and not club.is_host(key):
        raise Refused(Text("In a tournament, only a host can swap two players."))
    planned = evening.planned
    if not (planned and {member, other} <= set(planned.members)):
        raise Refused(Text("Both players must be seated for a round that has not started."))
    if shown not in ("", mark(planned)):
        raise Refused(Text("The seating has changed meanwhile. This is how it is now."))
    swapped = seating.swapped(planned.seating, member, other)
    evenings.save_round(connection, evening.id, planned._replace(seating=swapped))


def mark(planned: Round) -> str:
    return str(crc32(repr(planned.seating).encode()))


def _acting_for(connection: Connection, id: str, key: str, member: int) -> Club:
    club = membership.find(connection, id, lock=True)
    membership.check_member(club, member)
    return club if club.keys.get(key) == member else membership.hosted(connection, id, key)


def end(connection: Connection, id: str, key: str, now: float) -> None:
    membership.hosted(connection, id, key)
    if (evening := evenings.load(connection, id)) and evening.ended_at is None:
        if evening.running:
            raise Refused(Text("A round is being played. Let it finish, or have bots finish it."))
        evenings.end(connection, id, evening, now)
