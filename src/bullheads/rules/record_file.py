"""Game records as files, however an editor or a shell has saved them."""

import json
import os
from collections import Counter
from pathlib import Path
from typing import BinaryIO

from bullheads.rules.errors import InvalidRecord
from bullheads.rules.fields import RepeatedField
from bullheads.rules.game import Game
from bullheads.rules.record import from_record, to_record
from bullheads.text import Text

# The longest game, 1,000 deals for ten players, takes less than half of this.
MAX_MEGABYTES = 16
_MAX_BYTES = MAX_MEGABYTES * 1_000_000
_MAX_DIGITS = 40


def read_record(source: str | os.PathLike[str] | bytes | BinaryIO) -> Game:
    """The game in a record, given its path, its bytes or an open binary file."""
    data = _bytes(source)
    if len(data) > _MAX_BYTES:
        raise InvalidRecord(Text("A game record is at most %(limit)s MB.", limit=MAX_MEGABYTES))
    return from_record(_parsed(_decoded(data)))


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


def _bytes(source: str | os.PathLike[str] | bytes | BinaryIO) -> bytes:
    """At most one byte past the limit, so that endless input is refused too."""
    if isinstance(source, bytes):
        return source
    try:
        if not isinstance(source, str | os.PathLike):
            return source.read(_MAX_BYTES + 1)
        # Windows reports a folder as "permission denied".
        if Path(source).is_dir():
            raise InvalidRecord(Text("This is a folder, not a game record."))
        with Path(source).open("rb") as file:
            return file.read(_MAX_BYTES + 1)
    except FileNotFoundError as error:
        raise InvalidRecord(Text("There is no such file.")) from error
    except OSError as error:
        raise InvalidRecord(
            Text("The file cannot be read: %(reason)s.", reason=error.strerror or error)
        ) from error


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            if encoding != "utf-8":
                raise
            text = data.decode("cp1252")
    except UnicodeDecodeError as error:
        raise InvalidRecord(
            Text("Byte %(place)s is not readable text. Save the record as UTF-8.", place=error.start + 1)
        ) from error
    # A file that went through two editors can have two byte-order marks.
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _parsed(text: str) -> object:
    def number(digits: str) -> int:
        if len(digits) > _MAX_DIGITS:
            place = json.JSONDecodeError("", text, text.find(digits))
            raise InvalidRecord(_at(place, Text("This number is far too long.")))
        return int(digits)

    if not text.strip():
        raise InvalidRecord(Text("The record is empty."))
    try:
        return json.loads(text, object_pairs_hook=_fields, parse_int=number)
    except json.JSONDecodeError as error:
        raise InvalidRecord(_at(error, _syntax_fault(error))) from error
    except RecursionError:
        raise InvalidRecord(Text("The lists and objects are nested too deeply for a game record.")) from None


def _fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) == len(pairs):
        return fields
    return RepeatedField(Counter(key for key, _ in pairs).most_common(1)[0][0])


def _syntax_fault(error: json.JSONDecodeError) -> Text:
    if not error.doc[error.pos :].strip() or error.msg.startswith("Unterminated"):
        return Text("The JSON breaks off here. Is the file complete?")
    if error.msg == "Extra data":
        return Text("More text follows the record. A file holds one game.")
    if error.doc[error.pos] in "]}" and error.doc[: error.pos].rstrip().endswith(","):
        return Text("JSON allows no comma before a closing bracket.")
    found = error.doc[error.pos : error.pos + 12].partition("\n")[0]
    reason = error.msg.removesuffix(" at")
    return Text("This is not valid JSON: %(found)r (%(reason)s).", found=found, reason=reason)


def _at(place: json.JSONDecodeError, cause: Text) -> Text:
    return Text(
        "Line %(line)s, column %(column)s: %(cause)s", line=place.lineno, column=place.colno, cause=cause
    )
