"""Writing new entries to the database, with the record of any game that they finish."""

from collections.abc import Sequence

from sqlalchemy import Connection

from bullheads.rules.events import GameEnded
from bullheads.rules.game import Game
from bullheads.rules.record import to_record
from bullheads.storage import logs
from bullheads.storage.results import ClubGame, Result, add_results
from bullheads.tables.log import Applied
from bullheads.tables.table import Table


def save(connection: Connection, steps: Sequence[Applied], at: float) -> None:
    first = steps[0].table
    logs.append(connection, first.code, first.length - 1, at, [step.entry.encode() for step in steps])
    for _, table, events in steps:
        if table.game and events and isinstance(events[-1], GameEnded):
            logs.add_game(connection, table.code, table.games, at, to_record(table.game))
            if table.club:
                played = ClubGame(
                    table.code, table.games, at, table.settings.variant, _results(table, table.game)
                )
                add_results(connection, table.club, played)


def _results(table: Table, game: Game) -> list[Result]:
    """A game that a stand-in played from first card to last does not count for the member."""
    people = (table.people[id] for id in table.seats)
    seats = zip(people, game.totals, game.rules.places(game.totals), strict=True)
    return [
        Result(person.name, person.member if person.played else None, person.bot, total, place)
        for person, total, place in seats
    ]
