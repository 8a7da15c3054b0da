"""The end of a round's game. It is written with that game's last move, so it happens exactly once."""

from sqlalchemy import Connection

from bullheads.storage import clubs, evenings, pushes
from bullheads.storage.clubs import Club
from bullheads.storage.evenings import Evening
from bullheads.tables.evenings import scoring
from bullheads.tables.state.table import Table
from bullheads.text import Text


def table_finished(connection: Connection, table: Table, at: float) -> None:
    assert table.club and table.round
    club = clubs.load(connection, table.club, lock=True)
    evening = evenings.load(connection, table.club, table.round.evening)
    if not (club and evening and (running := evening.running)):  # the club is being deleted
        return
    _note_who_stayed(connection, club, table)
    evening.rounds[-1] = running = running._replace(finished=[*running.finished, table.code])
    evenings.save_round(connection, evening.id, running)
    if running.over:
        evenings.seal(connection, running.codes, False)
        _tell_results(connection, club, evening)
        if running.number == evening.terms.rounds:
            evenings.end(connection, club.id, evening, at)


def _note_who_stayed(connection: Connection, club: Club, table: Table) -> None:
    """They are in the next round too. Whoever left their seat to a bot is not, until they are seen again."""
    attendance = evenings.attendance(connection, club.id)
    for person in (table.people[id] for id in table.seats):
        member = club.now(person.member)
        if member is None or member not in attendance or attendance[member].playing is False:
            continue
        if person.played and not person.stand_in:
            evenings.note(connection, member, playing=True)
        else:
            evenings.note(connection, member, playing=None, seen_at=None)


def _tell_results(connection: Connection, club: Club, evening: Evening) -> None:
    entrants, number = scoring.standings(connection, club, evening), evening.rounds[-1].number
    for entrant in (entrant for entrant in entrants if number in entrant.rounds):
        facts = {"round": number, "place": entrant.rank, "count": len(entrants)}
        news = Text("Round %(round)s is over. You are in place %(place)s of %(count)s.", **facts)
        pushes.queue(connection, club.keys_of(entrant.member), club.name, news, f"c/{club.id}/evening")
