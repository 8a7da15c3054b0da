"""Tidying what people type: names and chat."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from bullheads.tables.errors import OverLimit, Refused
from bullheads.text import Text

MAX_NAME = 24
MAX_CHAT = 300

# Emoji and several scripts need these two; other invisible characters only disguise or reorder text.
_JOINERS = "\u200c\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Joiners and variation selectors, which alone do not make a name look different.
_UNSEEN = re.compile(f"[{_JOINERS}\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def tidy(text: str) -> str:
    """One line of visible text, or nothing."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (c for c in line if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    line = " ".join("".join(c for c in kept if c not in _BLANKS).split())
    return line if any(unicodedata.category(c)[0] not in "MZ" and c not in _JOINERS for c in line) else ""


def name(text: str, limit: int = MAX_NAME) -> str:
    tidied = tidy(text)
    if not tidied:
        raise Refused(Text("Type a name first."))
    if len(tidied) > limit:
        raise OverLimit(Text("A name can have at most %(limit)s characters.", limit=limit))
    return tidied


def chat(text: str) -> str:
    tidied = tidy(text)
    if not tidied:
        raise Refused(Text("Type a message first."))
    if len(tidied) > MAX_CHAT:
        raise OverLimit(Text("A message can have at most %(limit)s characters.", limit=MAX_CHAT))
    return tidied


def distinct(wanted: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if someone has it already."""
    used = {_plain(other) for other in taken}
    numbered = (f"{wanted[: MAX_NAME - len(str(n)) - 1].rstrip()} {n}" for n in count(2))
    return wanted if _plain(wanted) not in used else next(n for n in numbered if _plain(n) not in used)


def same(one: str, other: str) -> bool:
    return _plain(one) == _plain(other)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", _UNSEEN.sub("", text)).casefold().split())
