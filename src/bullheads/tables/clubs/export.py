"""A club's results as CSV, one line for each seat of each game."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import UTC, datetime

from bullheads.storage.results import ClubGame

_COLUMNS = ("game", "finished_utc", "table", "variant", "player", "bot", "place", "total")

# Starting with a letter is not enough: spreadsheets also read TRUE, and "May 5" in many languages.
_NOT_TEXT = re.compile(r"(?![^\W\d_])|(true|false)$|[^\W\d_]+[\s./-]*\d[\d\s.,/-]*$", re.IGNORECASE)
# Where the separator is a semicolon, a spreadsheet would start a new cell inside the name.
_NEW_CELL = re.compile(r"""(?<=;)(?=[\s"]*[=+\-@])""")


def as_text(name: str) -> str:
    """A leading apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    name = _NEW_CELL.sub("'", name)
    return f"'{name}" if _NOT_TEXT.match(name) else name


def results_csv(games: Sequence[ClubGame]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for number, game in enumerate(games, 1):
        finished = datetime.fromtimestamp(game.finished_at, UTC).strftime("%Y-%m-%d %H:%M:%S")
        for seat in sorted(game.seats, key=lambda result: result.place):
            player = (as_text(seat.name), seat.bot or "", seat.place, seat.total)
            writer.writerow((number, finished, game.table_code, game.variant, *player))
    # Without the byte-order mark, Excel reads the names in a local code page.
    return text.getvalue().encode("utf-8-sig")
