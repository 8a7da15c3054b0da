"""Reading the file that a command is given."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import BinaryIO

from bullheads.engine.game import Game
from bullheads.formats.record_file import read_record
from bullheads.games.rows.positions.position_file import read_positions
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import BullheadsError, Text


def read_game(file: str) -> Game:
    with _named(file) as source:
        return read_record(source)


def read_views(file: str) -> Iterator[RowsView]:
    with _named(file) as source:
        yield from read_positions(source)


@contextmanager
def _named(file: str) -> Iterator[str | BinaryIO]:
    """The file or standard input, whose name goes in front of any error."""
    try:
        yield file if file != "-" else sys.stdin.buffer if sys.stdin else BytesIO()
    except BullheadsError as error:
        source = Text("standard input") if file == "-" else file
        raise type(error)(Text("%(file)s: %(cause)s", file=source, cause=error.text)) from error
