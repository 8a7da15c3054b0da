"""Where records go: a file for each game, and never over one that was there before."""

import os
import shutil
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

    @property
    def latest(self) -> tuple[int, Path] | None:
        """The number of the last game that was saved, and its file."""
        return max(self._files.items(), default=None)

    def save(self, game: int, record: bytes) -> None:
        """Saving a game again brings its file up to date."""
        try:
            if game in self._files:
                _update(self._files[game], record)
            elif self._replace and not self._files:
                self._path.write_bytes(record)
                self._files[game] = self._path
            else:
                self._files[game] = _filled(self._new_file(self._path), record)
        except OSError as error:
            # The folder has gone or filled up since the check, and the game should outlive that.
            try:
                self._files[game] = _filled(_temporary_file(None), record)
            except OSError:
                raise _unwritable(self._path, error) from error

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


def _update(path: Path, record: bytes) -> None:
    """Put in place whole, so that a full disk leaves the deals that were saved before."""
    path = path.resolve()
    if path.is_file():
        draft = _filled(_temporary_file(path.parent), record)
        shutil.copymode(path, draft)
        draft.replace(path)
    else:
        path.write_bytes(record)


def _temporary_file(folder: Path | None) -> Path:
    handle, name = tempfile.mkstemp(".json", "bullheads-", folder)
    os.close(handle)
    return Path(name)


def _filled(empty: Path, record: bytes) -> Path:
    try:
        empty.write_bytes(record)
    except OSError:
        empty.unlink(missing_ok=True)
        raise
    return empty


def _unwritable(path: Path, error: OSError) -> CannotSave:
    return CannotSave(
        Text(
            "%(path)s: The record cannot be written: %(reason)s. Choose another place with --record.",
            path=path,
            reason=error.strerror,
        )
    )
