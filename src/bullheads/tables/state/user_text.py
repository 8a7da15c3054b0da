"""Tidying what people type: names and chat."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from bullheads.tables.errors import OverLimit, Refused
from bullheads.text import Text

MAX_NAME = 24
MAX_CHAT = 300

# Emoji and several scripts need joiners, and right-to-left text its marks.
_SHAPING = "\u200c\u200d\u180e\u200e\u200f\u061c"
# Other control and format characters only disguise or reorder text, but for these, which show.
_SIGNS = "\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\U000110bd\U000110cd\U00013430-\U0001343f"
_TAG = "[\U000e0030-\U000e0039\U000e0061-\U000e007a]"
_REGION_FLAG = f"\U0001f3f4{_TAG}{{3,7}}\U000e007f"  # such as Scotland's: a black flag, spelt out in tags
_NEEDED = re.compile(f"{_REGION_FLAG}|[{_SHAPING}{_SIGNS}]")
_PIECE = re.compile(f"{_REGION_FLAG}|.")
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# These alone do not make a name look different on every device.
_UNSEEN = re.compile(f"[{_SHAPING}\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0020-\U000e01ef]")


def tidy(text: str) -> str:
    """One line of visible text, or nothing."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    line = " ".join("".join(filter(_belongs, _PIECE.findall(line))).split())
    return line if any(unicodedata.category(c)[0] not in "MZ" and c not in _SHAPING for c in line) else ""


def _belongs(piece: str) -> bool:
    if _NEEDED.match(piece):
        return True
    return piece not in _BLANKS and unicodedata.category(piece) not in ("Cc", "Cf", "Cs")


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


def distinct(wanted: str, taken: Iterable[str], mark: str = "") -> str:
    """The name, with a number after it if someone has it already. Any mark comes last, and is never cut."""
    used = {_plain(other) for other in taken}
    endings = chain([mark], (f" {number}{mark}" for number in count(2)))
    names = (_shortened(wanted, MAX_NAME - len(ending)) + ending if ending else wanted for ending in endings)
    return next(name for name in names if _plain(name) not in used)


def _shortened(text: str, length: int) -> str:
    """Without cutting a flag in two."""
    return "".join(piece[0] for piece in _PIECE.finditer(text) if piece.end() <= length).rstrip()


def initial(name: str) -> str:
    """Its first letter or digit, if it has one."""
    return next(filter(str.isalnum, name), "").upper()[:1]


def same(one: str, other: str) -> bool:
    return _plain(one) == _plain(other)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", _UNSEEN.sub("", text)).casefold().split())
