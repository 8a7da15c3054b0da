"""Where records go: a file for each game, and never over one that was there before."""

import os
import tempfile
import time
from itertools import count
from pathlib import Path

from bullheads.text import BullheadsError, Text


class CannotSave(BullheadsError):
    """The record cannot be written there."""


class Recorder:
    """Checks the place at once, so that nobody plays a game that cannot be saved."""

    def __init__(self, place: str | Path | None, *, overwrite: bool = False) -> None:
        self._files: dict[int, Path] = {}
        if place == "-":
            raise CannotSave(Text("The game needs the screen, so --record takes a file or a folder, not -."))
        path = Path(place or "")
        try:
            if str(place).endswith(("/", os.sep)):
                path.mkdir(parents=True, exist_ok=True)
            if folder := path.is_dir():
                path /= time.strftime("bullheads-%Y%m%d-%H%M%S.json")
            self._path, self._replace = path, overwrite and not folder
            if folder or not os.path.lexists(path):
                self._new_file(path).unlink()
            elif overwrite:
                path.open("ab").close()
            else:
                raise CannotSave(Text("%(path)s exists. Add --overwrite to replace it.", path=path))
        except OSError as error:
            raise _unwritable(path, error) from error

    @property
    def paths(self) -> list[Path]:
        return list(self._files.values())

    def save(self, game: int, record: bytes) -> None:
        """Saving a game again brings its file up to date."""
        try:
            first = self._path if self._replace and not self._files else None
            path = self._files.get(game) or first or self._new_file(self._path)
            path.write_bytes(record)
        except OSError as error:
            # The folder has gone or filled up since the check, and the game should outlive that.
            try:
                handle, name = tempfile.mkstemp(".json", "bullheads-")
                os.close(handle)
                (path := Path(name)).write_bytes(record)
            except OSError:
                raise _unwritable(self._path, error) from error
        self._files[game] = path

    @staticmethod
    def _new_file(wanted: Path) -> Path:
        path, numbers = wanted, count(2)
        while True:
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
            else:
                return path


def _unwritable(path: Path, error: OSError) -> CannotSave:
    return CannotSave(
        Text(
            "%(path)s: The record cannot be written: %(reason)s. Choose another place with --record.",
            path=path,
            reason=error.strerror,
        )
    )
