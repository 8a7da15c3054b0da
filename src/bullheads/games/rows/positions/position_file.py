"""Positions in a file or a stream: each on a line, or laid out over several."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from bullheads.engine.errors import InvalidPosition
from bullheads.formats.json_files import (
    MAX_BYTES,
    MAX_MEGABYTES,
    Empty,
    MoreThanOne,
    Unreadable,
    opened,
    parsed,
)
from bullheads.games.rows.positions.position import from_position
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import Text

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?')
_ONE_A_LINE = Text("Start each position on a new line.")


def read_positions(source: str | BinaryIO) -> Iterator[RowsView]:
    """Each position as soon as its last line has come. A stream may be empty, but not a named file."""
    try:
        with opened(source, Text("This is a folder, not a position.")) as file:
            for number, (line, data) in enumerate(_values(file)):
                try:
                    yield from_position(data)
                except InvalidPosition as error:
                    if not number and isinstance(source, str):
                        raise
                    raise InvalidPosition(
                        Text("Line %(line)s: %(cause)s", line=line, cause=error.text)
                    ) from error
    except Unreadable as error:
        if isinstance(source, str) or not isinstance(error, Empty):
            raise InvalidPosition(error.text) from error


def _values(file: BinaryIO) -> Iterator[tuple[int, object]]:
    """Each JSON value, with the number of its first line."""
    if file.seekable():  # so nobody is waiting for an answer before writing more
        start = file.tell()
        if len(data := file.read(MAX_BYTES + 1)) <= MAX_BYTES:
            with suppress(MoreThanOne):
                yield 1, parsed(data, _ONE_A_LINE)
                return
        file.seek(start)
    for line, data in _pieces(file):
        with suppress(Empty):
            yield line, parsed(data, _ONE_A_LINE, line)


def _pieces(stream: BinaryIO) -> Iterator[tuple[int, bytes]]:
    """The stream, cut after each line that closes the last open brace."""
    lines: list[bytes] = []
    number = length = depth = 0
    while line := stream.readline(MAX_BYTES + 1):
        number, length = number + 1, length + len(line)
        if length > MAX_BYTES:
            raise Unreadable(Text("A position is at most %(limit)s MB.", limit=MAX_MEGABYTES))
        lines.append(line)
        structure = _STRING.sub(b'""', line).rstrip()
        depth += structure.count(b"{") - structure.count(b"}")
        # A first line that stops anywhere else is broken, and its sender is waiting for an answer.
        if depth <= 0 or (len(lines) == 1 and not structure.endswith((b"{", b"[", b",", b":"))):
            yield number - len(lines) + 1, b"".join(lines)
            lines, length, depth = [], 0, 0
    if lines:
        yield number - len(lines) + 1, b"".join(lines)
