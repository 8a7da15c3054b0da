"""The folder of a league's records: a file for each deal that counts and each forfeit, and an index."""

from collections.abc import Iterable
from pathlib import Path

from bullheads.arena.errors import CannotSave
from bullheads.arena.league_table import Forfeit, Played
from bullheads.arena.saving import check_writable, saving
from bullheads.formats.spreadsheets import as_text, csv_bytes
from bullheads.text import Text

_INDEX, _COLUMNS = "deals.csv", ("record", "seat", "name", "bulls")
_OWN_FILES = (_INDEX, "table-*-deal-*.json", "forfeit-*.json")


class LeagueRecords:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lines: dict[int, list[tuple[str, int, str, int]]] = {}  # of the index, by table
        with saving(folder):
            folder.mkdir(parents=True, exist_ok=True)
        if any(next(folder.glob(pattern), None) for pattern in _OWN_FILES):
            raise CannotSave(
                Text("%(path)s already holds a league's records. Empty it, or name another.", path=folder)
            )
        check_writable(folder / _INDEX)

    def add(self, table: Played) -> None:
        lines = self._lines[table.number] = []
        for number, deal in enumerate(table.saved, 1):
            file = f"table-{table.number:04}-deal-{number:03}.json"
            self._write(file, deal.record)
            lines += [(file, seat, as_text(name), deal.bulls[seat]) for seat, name in enumerate(deal.names)]

    def remove(self, tables: Iterable[int]) -> None:
        for file in {line[0] for table in tables for line in self._lines.pop(table)}:
            with saving(self._folder / file):
                (self._folder / file).unlink(missing_ok=True)

    def add_forfeit(self, forfeit: Forfeit) -> str | None:
        """The path of its record, if a deal had begun."""
        file = f"forfeit-{forfeit.bot + 1:03}.json"
        return str(self._write(file, forfeit.record)) if forfeit.record else None

    def write_index(self) -> None:
        if self._lines:
            lines = (line for table in sorted(self._lines) for line in self._lines[table])
            self._write(_INDEX, csv_bytes(_COLUMNS, lines))

    def _write(self, file: str, content: bytes) -> Path:
        with saving(path := self._folder / file):
            path.write_bytes(content)
        return path
