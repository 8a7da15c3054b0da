"""A club's results as CSV, one line for each seat of each game that counts."""

from collections.abc import Iterator
from datetime import UTC, datetime

from sqlalchemy import Connection

from bullheads.formats.spreadsheets import as_text, csv_bytes
from bullheads.storage.results import games_of
from bullheads.tables.clubs import membership
from bullheads.tables.clubs.standings import as_now_known

_COLUMNS = ("game", "finished_utc", "table", "variant", "player", "bot", "place", "total")


def results_csv(connection: Connection, id: str) -> bytes:
    return csv_bytes(_COLUMNS, _lines(connection, id))


def _lines(connection: Connection, id: str) -> Iterator[tuple[object, ...]]:
    club = membership.find(connection, id)
    games = (as_now_known(club, game) for game in games_of(connection, id))
    for number, game in enumerate(games, 1):
        if game.void:  # the others keep their numbers
            continue
        finished = datetime.fromtimestamp(game.finished_at, UTC).strftime("%Y-%m-%d %H:%M:%S")
        for seat in sorted(game.seats, key=lambda result: result.place):
            player = (as_text(seat.name), seat.bot or "", seat.place, seat.total)
            yield number, finished, game.table_code, game.variant, *player
