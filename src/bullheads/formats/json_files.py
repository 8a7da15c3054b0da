"""Opening and parsing JSON files, with errors that say where and why."""

import json
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from bullheads.text import BullheadsError, Text

# The longest game, 1,000 deals for ten players, takes less than half of this.
MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 1_000_000
_MAX_DIGITS = 40


@dataclass(frozen=True)
class RepeatedField:
    """Stands in for a JSON object that has a key twice, until it is known in which deal and move."""

    key: str


class Unreadable(BullheadsError):
    """Each kind of file passes this on as its own error."""


class Empty(Unreadable):
    """There is nothing but white space."""


class MoreThanOne(Unreadable):
    """More text follows a whole JSON value."""


@contextmanager
def opened(source: str | os.PathLike[str] | BinaryIO, if_folder: Text) -> Iterator[BinaryIO]:
    try:
        # Windows reports a folder as "permission denied".
        if isinstance(source, str | os.PathLike) and Path(source).is_dir():
            raise Unreadable(if_folder)
        with (
            Path(source).open("rb") if isinstance(source, str | os.PathLike) else nullcontext(source) as file
        ):
            yield file
    except FileNotFoundError as error:
        raise Unreadable(Text("There is no such file.")) from error
    except OSError as error:
        raise Unreadable(
            Text("The file cannot be read: %(reason)s.", reason=error.strerror or error)
        ) from error


def parsed(data: bytes, one: Text, first_line: int = 1) -> object:
    """`one` says that the data may hold only one value."""
    try:
        return json.loads(data, object_pairs_hook=_fields, parse_int=_number)
    except UnicodeDecodeError as error:
        raise Unreadable(Text("The text is in another encoding. Save it as UTF-8.")) from error
    except RecursionError:
        raise Unreadable(Text("The lists and objects are nested too deeply.")) from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise Empty(Text("The file is empty.")) from error
        more = error.msg == "Extra data"
        cause = (
            Text("More text follows the end of the JSON. %(one)s", one=one) if more else _syntax_fault(error)
        )
        where = {"line": first_line + error.lineno - 1, "column": error.colno}
        text = Text("Line %(line)s, column %(column)s: %(cause)s", cause=cause, **where)
        raise (MoreThanOne if more else Unreadable)(text) from error


def _number(digits: str) -> int:
    if len(digits) > _MAX_DIGITS:
        raise Unreadable(Text("The number %(digits).20s… is far too long.", digits=digits))
    return int(digits)


def _fields(pairs: list[tuple[str, object]]) -> dict[str, object] | RepeatedField:
    fields = dict(pairs)
    if len(fields) == len(pairs):
        return fields
    return RepeatedField(Counter(key for key, _ in pairs).most_common(1)[0][0])


def _syntax_fault(error: json.JSONDecodeError) -> Text:
    if not error.doc[error.pos :].strip() or error.msg.startswith("Unterminated"):
        return Text("The JSON breaks off here. Is the file complete?")
    if error.doc[error.pos] in "]}" and error.doc[: error.pos].rstrip().endswith(","):
        return Text("JSON allows no comma before a closing bracket.")
    found = error.doc[error.pos : error.pos + 12].partition("\n")[0]
    reason = error.msg.removesuffix(" at")
    return Text("This is not valid JSON: %(found)r (%(reason)s).", found=found, reason=reason)


def spelt(value: object) -> Text | str:
    """A value as the file spells it, short enough for a message."""
    if isinstance(value, list | dict | RepeatedField):
        return Text("a list") if isinstance(value, list) else Text("an object")
    text = json.dumps(value, ensure_ascii=False, default=repr).encode(errors="backslashreplace").decode()
    return text if len(text) <= 40 else text[:39] + "…"
