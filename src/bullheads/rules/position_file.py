"""Positions in a file or a stream: each on a line, or laid out over several."""

import io
import json
from collections.abc import Iterator
from typing import Any, BinaryIO, TextIO

from bullheads.rules.errors import InvalidPosition
from bullheads.rules.json_files import Unreadable, opened, parsed
from bullheads.rules.position import from_position
from bullheads.rules.view import View
from bullheads.text import Text

MAX_MEGABYTES = 16
_MAX_LENGTH = MAX_MEGABYTES * 1_000_000


def read_positions(source: str | BinaryIO) -> Iterator[View]:
    """Each position as soon as its last line has come. A stream may be empty, but not a named file."""
    found = 0
    try:
        with opened(source, Text("This is a folder, not a position.")) as file:
            for found, (line, text) in enumerate(_texts(_as_text(file)), start=1):
                data = parsed(text, Text("Start each position on a new line."), line)
                try:
                    yield from_position(data)
                except InvalidPosition as error:
                    if found == 1 and isinstance(source, str):
                        raise
                    raise InvalidPosition(
                        Text("Line %(line)s: %(cause)s", line=line, cause=error.text)
                    ) from error
    except Unreadable as error:
        raise InvalidPosition(error.text) from error
    if not found and isinstance(source, str):
        raise InvalidPosition(Text("The file is empty."))


def _as_text(file: Any) -> TextIO:
    """Only ASCII matters in a position, so any other byte may be replaced."""
    file = file if hasattr(file, "peek") else io.BufferedReader(file)
    return io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]), errors="replace")


def _texts(stream: TextIO) -> Iterator[tuple[int, str]]:
    """A position's text, with the number of its first line."""
    lines: list[str] = []
    number = length = depth = 0
    while line := stream.readline(_MAX_LENGTH + 1):
        number, length = number + 1, length + len(line)
        if length > _MAX_LENGTH:
            raise Unreadable(Text("A position is at most %(limit)s MB.", limit=MAX_MEGABYTES))
        line = line.lstrip("\ufeff")
        if not (lines or line.strip()):
            continue
        lines.append(line)
        depth += line.count("{") - line.count("}")
        # A first line that stops anywhere else is broken, and its sender is waiting for an answer.
        if depth <= 0 or (len(lines) == 1 and not line.rstrip().endswith(("{", "[", ",", ":"))):
            yield number - len(lines) + 1, "".join(lines)
            lines, length, depth = [], 0, 0
    if lines:
        yield number - len(lines) + 1, "".join(lines)
