"""What a club's open pages keep asking for: requests to its hosts, and where its evening stands."""

from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy import Connection

from bullheads.storage import clubs, evenings
from bullheads.storage.clubs import Club
from bullheads.storage.errors import StorageUnavailable
from bullheads.storage.evenings import Evening
from bullheads.web.visitor import Visitor

_SEEN_SECONDS = 30  # between notes that a member's page is open


async def club_news(visitor: Visitor, club: Club) -> dict[str, Any]:
    """For `club/requests.html` and the evening's templates. A member who asks is noted as present."""
    store, now, member = visitor.hall.store, visitor.hall.clock.now(), club.keys.get(visitor.key)

    def read(connection: Connection) -> tuple[Evening | None, dict[int, evenings.Attendance]]:
        return evenings.load(connection, club.id), evenings.attendance(connection, club.id)

    evening, attendance = await store.read(read)
    if member in attendance and now - (attendance[member].seen_at or 0) > _SEEN_SECONDS:
        attendance[member] = attendance[member]._replace(seen_at=now)
        with suppress(StorageUnavailable):
            await store.write(partial(_note_seen, club=club.id, member=member, now=now), club.id)
    running = evening and evening.running
    return {
        "club": club,
        "member": member,
        "hosting": club.is_host(visitor.key),
        "claim": club.claim_of(visitor.key),
        "refusal": club.refusal_of(visitor.key),
        "evening": evening,
        "attendance": attendance,
        "own_round": running and member in map(club.now, running.members),
        "own_code": running and own_table(club, running, member),
    }


def _note_seen(connection: Connection, club: str, member: int, now: float) -> None:
    clubs.lock(connection, club)
    evenings.note(connection, member, seen_at=now)


def own_table(club: Club, running: evenings.Round, member: int | None) -> str | None:
    """The code of the table at which a member has yet to finish."""
    tables = zip(running.codes, running.seating, strict=True)
    own = (code for code, seats in tables if member is not None and member in map(club.now, seats))
    return next((code for code in own if code not in running.finished), None)
