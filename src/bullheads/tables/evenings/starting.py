"""Starting a round: all its tables are written at once, so a crash leaves all of them or none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from bullheads.engine.variants import MIN_PLAYERS
from bullheads.games.levels import quickest_level
from bullheads.storage import clubs, evenings, pushes
from bullheads.storage.clubs import Club
from bullheads.storage.evenings import Evening, Round
from bullheads.tables.clubs import membership
from bullheads.tables.errors import Refused
from bullheads.tables.evenings import planning
from bullheads.tables.runtime import archive
from bullheads.tables.state import log
from bullheads.tables.state.command import Call
from bullheads.tables.state.entries import (
    Affiliated,
    Configured,
    Entry,
    Joined,
    PartOfRound,
    Paused,
    Started,
    StoodIn,
)
from bullheads.tables.state.lobby import bot_name
from bullheads.tables.state.table import Table
from bullheads.tables.tokens import new_code
from bullheads.text import Text


def start(connection: Connection, id: str, key: str, number: int, now: float) -> Sequence[str]:
    """The codes of that round's tables. Asking again, as by a second tap, starts nothing more."""
    club = membership.hosted(connection, id, key)
    evening = planning.current(connection, club)
    if not (evening.planned and evening.planned.number == number):
        if started := next((each for each in evening.rounds if each.number == number), None):
            return started.codes
        raise Refused(Text("That round has not been split into tables."))
    planned = planning.reseat(connection, club, evening, planning.still_members(club, evening.planned))
    codes = [new_code() for _ in planned.seating]
    for index, (code, entries) in enumerate(zip(codes, _tables(club, evening, planned), strict=True), 1):
        archive.save(connection, log.advance(Table(code), entries, now), now)
        clubs.add_table(connection, id, code)
        keys = [key for member in planned.seating[index - 1] for key in club.keys_of(member)]
        news = Text("Round %(round)s has begun. You are at table %(table)s.", round=number, table=index)
        pushes.queue(connection, keys, club.name, news, f"c/{id}/evening")
    evenings.seal(connection, codes, evening.terms.duplicate)
    evenings.save_round(connection, evening.id, planned._replace(codes=codes))
    return codes


def _tables(club: Club, evening: Evening, planned: Round) -> Iterator[list[Entry]]:
    """In a duplicate round, bots fill the smaller tables, so that all are dealt the same hands."""
    settings, largest = planning.settings_of(evening.terms), max(MIN_PLAYERS, *map(len, planned.seating))
    rules, deals = settings.rules(largest), list[dict[str, Any]]()
    if evening.terms.duplicate:
        deals = [log.shuffled(rules) for _ in range(evening.terms.deals)]
    for number, members in enumerate(planned.seating, 1):
        entries: list[Entry] = [
            Affiliated(club.id),
            PartOfRound(evening.id, planned.number, number, deals),
            Configured(settings.variant, settings.options, settings.count_down, settings.clock),
        ]
        names = [club.members[member] for member in members]
        for member, name in zip(members, names, strict=True):
            # A member whom only a score pad knows has no device yet, and gets the seat once they have one.
            key = max(club.keys_of(member), key=lambda key: club.since[key] or 0, default=f"member {member}")
            entries.append(Joined(name, True, key, member=member))
        while deals and len(names) < largest:
            names.append(bot_name(names))
            entries.append(Joined(names[-1], True, bot=quickest_level(rules)))
        yield [*entries, Started()]


@dataclass(frozen=True)
class LetBotsFinish:
    """For a table that holds its round up. A player who is there can still take their seat back."""

    def decide(self, call: Call) -> Sequence[Entry]:
        table = call.table
        if not table.playing:
            return []
        resumed: list[Entry] = [Paused(None, False)] if table.paused else []
        return [*resumed, *(StoodIn(person.id, "asked") for person in table.humans if not person.stand_in)]
