"""A club's results as CSV, one line for each seat of each game that counts."""

import csv
import io
import re
from datetime import UTC, datetime

from sqlalchemy import Connection

from bullheads.storage.results import games_of
from bullheads.tables.clubs import membership
from bullheads.tables.clubs.standings import as_now_known

_COLUMNS = ("game", "finished_utc", "table", "variant", "player", "bot", "place", "total")

# Spreadsheets read truth values in their own language. These are the commonest.
_TRUTHS = re.compile(r"true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|waar|onwaar", re.I)
# Where the separator is a semicolon, a spreadsheet would start a new cell inside the name.
_NEW_CELL = re.compile(r"""(?<=;)(?=[\s"]*[=+\-@])""")


def as_text(name: str) -> str:
    """A leading apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    # Starting with a letter is not enough: "May 5 10:30" and "R$5" are numbers somewhere.
    plain = name[:1].isalpha() and not any(map(str.isdigit, name)) and not _TRUTHS.fullmatch(name)
    return ("" if plain else "'") + _NEW_CELL.sub("'", name)


def results_csv(connection: Connection, id: str) -> bytes:
    club = membership.find(connection, id)
    games = (as_now_known(club, game) for game in games_of(connection, id))
    text = io.StringIO()
    csv.writer(text).writerow(_COLUMNS)
    # Calc splits at semicolons as well as commas, unless they are within quotes.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for number, game in enumerate(games, 1):
        if game.void:  # the others keep their numbers
            continue
        finished = datetime.fromtimestamp(game.finished_at, UTC).strftime("%Y-%m-%d %H:%M:%S")
        for seat in sorted(game.seats, key=lambda result: result.place):
            player = (as_text(seat.name), seat.bot or "", seat.place, seat.total)
            writer.writerow((number, finished, game.table_code, game.variant, *player))
    # Without the byte-order mark, Excel reads the names in a local code page.
    return text.getvalue().encode("utf-8-sig")
