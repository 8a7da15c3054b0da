"""Game records as files."""

import json
import os
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from bullheads.engine.errors import InvalidRecord
from bullheads.engine.game import Game
from bullheads.formats.json_files import MAX_BYTES, MAX_MEGABYTES, Unreadable, opened, parsed
from bullheads.formats.record import from_record, to_record
from bullheads.text import Text


def read_record(source: str | os.PathLike[str] | bytes | BinaryIO) -> Game:
    """The game in a record, given its path, its bytes or an open binary file."""
    source = BytesIO(source) if isinstance(source, bytes) else source
    try:
        with opened(source, Text("This is a folder, not a game record.")) as file:
            data = file.read(MAX_BYTES + 1)  # so that endless input is refused too
        if len(data) > MAX_BYTES:
            raise Unreadable(Text("A game record is at most %(limit)s MB.", limit=MAX_MEGABYTES))
        return from_record(parsed(data, one=Text("A file holds one game.")))
    except Unreadable as error:
        raise InvalidRecord(error.text) from error


def write_record(game: Game, path: str | os.PathLike[str], *, finished_deals_only: bool = False) -> None:
    """Save the game's record, replacing any file at that path."""
    Path(path).write_bytes(record_bytes(game, finished_deals_only=finished_deals_only))


def record_bytes(game: Game, *, finished_deals_only: bool = False) -> bytes:
    """The record in UTF-8 with a line for each hand and move, so that it is easy to read and to cut short."""
    return (_laid_out(to_record(game, finished_deals_only=finished_deals_only)) + "\n").encode()


def _laid_out(value: object, indent: str = "") -> str:
    inner = indent + "  "
    if isinstance(value, dict) and any(isinstance(item, list) for item in value.values()):
        lines = (f'{inner}"{key}": {_laid_out(item, inner)}' for key, item in value.items())
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and any(isinstance(item, list | dict) for item in value):
        return "[\n" + ",\n".join(inner + _laid_out(item, inner) for item in value) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)
