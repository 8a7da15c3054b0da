"""Looking after an SQLite file: one server at a time, private to its owner, sound, and forgetful."""

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection

from bullheads.storage.errors import BadDatabase
from bullheads.text import Text

_OWNER_ONLY = 0o600
_QUICKLY_REWRITTEN = 4_000_000  # bytes


@contextmanager
def served_alone(file: Path) -> Iterator[Callable[[str], object]]:
    """Keep other servers off the file. It gives a function that leaves them this server's address.

    The lock is the operating system's, so it ends with the process, however that ends.
    """
    lock, note = FileLock(f"{file}-lock", mode=_OWNER_ONLY), Path(f"{file}-server")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise BadDatabase(_in_use(file, note)) from None
    try:
        note.unlink(missing_ok=True)
        yield lambda address: note.write_text(address, encoding="utf-8")
    finally:
        note.unlink(missing_ok=True)
        lock.release()


def _in_use(file: Path, note: Path) -> Text:
    with suppress(OSError):
        return Text(
            "Bullheads is already running at %(url)s with the games in %(file)s. "
            "Use that address, or stop that server first.",
            url=note.read_text(encoding="utf-8"),
            file=file,
        )
    return Text("Another Bullheads is just starting with the games in %(file)s.", file=file)


def check_writable(file: Path) -> None:
    """SQLite itself would open a read-only file without a word, and fail at the first move."""
    if not file.parent.is_dir():
        raise BadDatabase(
            Text("Cannot open the database: there is no folder %(folder)s.", folder=file.parent)
        )
    for path in filter(Path.exists, (file.parent, *_with_its_logs(file))):
        if not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
            raise BadDatabase(Text("%(path)s is read-only, so no game could be saved.", path=path))


def check_sound(connection: Connection, file: Path, crashed: bool) -> None:
    page = connection.exec_driver_sql("PRAGMA page_size").scalar_one()
    # SQLite reads the missing part of a last page as zeros. After a crash, the log may hold that page.
    if file.stat().st_size % page and not crashed:
        raise damaged(file, Text("its end is missing"))
    if (verdict := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()) != "ok":
        raise damaged(file, verdict.splitlines()[-1])


def damaged(file: Path, cause: object) -> BadDatabase:
    text = Text(
        "%(file)s is damaged (%(cause)s). It was left untouched: restore a backup.", file=file, cause=cause
    )
    return BadDatabase(text)


def create(file: Path) -> None:
    """SQLite gives its logs the same permissions."""
    if not file.exists():
        file.touch(_OWNER_ONLY)


def make_private(file: Path) -> None:
    for path in _with_its_logs(file):
        # Another user's file, shared through a group, is theirs to guard.
        with suppress(FileNotFoundError, PermissionError):
            path.chmod(path.stat().st_mode & stat.S_IRWXU)


def ask_for_rewrite(connection: Connection) -> None:
    """SQLite overwrites what it deletes, but not the stray copies that moving rows between pages has left."""
    connection.exec_driver_sql("PRAGMA user_version = 1")  # in the file, so that a restart does not forget


def forget_deleted(connection: Connection, may_take_long: bool) -> bool:
    """Rewrite the file if that was asked for, and empty its write-ahead log. False if some is left to do."""

    def pragma(text: str) -> int:
        return int(connection.exec_driver_sql(f"PRAGMA {text}").scalar_one())

    # Moves wait while this runs, so it waits for no reader. No other work gets the connection afterwards.
    connection.detach()
    pragma("busy_timeout = 0")
    small = pragma("page_count") * pragma("page_size") <= _QUICKLY_REWRITTEN
    if pragma("user_version") and (small or may_take_long):
        connection.exec_driver_sql("VACUUM")
        connection.exec_driver_sql("PRAGMA user_version = 0")
    return not (pragma("wal_checkpoint(TRUNCATE)") or pragma("user_version"))


def _with_its_logs(file: Path) -> tuple[Path, ...]:
    return file, Path(f"{file}-wal"), Path(f"{file}-shm")
