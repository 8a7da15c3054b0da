"""Games that were played with real cards, counted into a club's results."""

import re
from collections.abc import Mapping, Sequence

from sqlalchemy import Connection

from bullheads.engine.rules import Rules
from bullheads.storage import clubs
from bullheads.storage.clubs import Club
from bullheads.storage.results import PAD, ClubGame, Result, one_game
from bullheads.tables.clubs import membership, standings
from bullheads.tables.errors import Refused
from bullheads.tables.state import user_text
from bullheads.text import Text

MAX_TOTAL = 100_000


def add_game(
    connection: Connection,
    id: str,
    key: str,
    sheet: str,
    variant: str,
    totals: Sequence[tuple[str, int]],
    now: float,
) -> None:
    """`sheet` is the page's own name for the game, so that sending it twice counts it once."""
    club = membership.find(connection, id, lock=True)
    if key not in club.keys:
        raise Refused(Text("Only a member can add a game. Join the club's table once, and then try again."))
    if not re.fullmatch(r"[0-9a-f]{12}", sheet):
        raise Refused(Text("“%(field)s” is not valid.", field="sheet"))
    rules, names = Rules.new(variant, len(totals), {}), [user_text.name(name) for name, _ in totals]
    for seat, (name, (_, total)) in enumerate(zip(names, totals, strict=True)):
        if any(user_text.same(name, other) for other in names[:seat]):
            raise Refused(Text("Two players are called %(name)s.", name=name))
        if abs(total) > MAX_TOTAL:
            raise Refused(
                Text("%(name)s's total is not from −%(limit)s to %(limit)s.", name=name, limit=MAX_TOTAL)
            )
    if not clubs.add_pad(connection, id, PAD + sheet):
        counted = one_game(connection, id, PAD + sheet, 1)
        if counted and [seat.total for seat in counted.seats] == [total for _, total in totals]:
            return
        raise Refused(Text("This game was counted already, with other scores or in another club."))
    places = rules.places([total for _, total in totals])
    seats = [
        Result(name, _member(connection, id, club.members, name), None, total, place)
        for name, (_, total), place in zip(names, totals, places, strict=True)
    ]
    standings.add_game(connection, id, ClubGame(PAD + sheet, 1, now, variant, seats), reviewable=False)


def remove_game(connection: Connection, id: str, key: str, code: str) -> None:
    membership.hosted(connection, id, key)
    if not (re.fullmatch(f"{PAD}[0-9a-f]{{12}}", code) and clubs.remove_pad(connection, id, code)):
        raise Refused(Text("The club has no such game from a score pad."))
    clubs.drop_unused_members(connection, id)


def newcomers(club: Club, names: Sequence[str]) -> int:
    return sum(
        not any(user_text.same(user_text.tidy(name), known) for known in club.members.values())
        for name in names
    )


def _member(connection: Connection, id: str, members: Mapping[int, str], name: str) -> int:
    """Someone new becomes a member, who can claim that name from their own phone later."""
    known = next((member for member, other in members.items() if user_text.same(other, name)), None)
    return (
        membership.add_member(connection, membership.find(connection, id), name) if known is None else known
    )
