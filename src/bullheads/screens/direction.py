"""Keeping a name that is written from right to left from reordering the sentence around it."""

import unicodedata
from collections.abc import Iterable

_FIRST_STRONG_ISOLATE, _POP_ISOLATE = "\u2068", "\u2069"


def isolated(name: str) -> str:
    if name.isascii() or not any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in name):
        return name
    return f"{_FIRST_STRONG_ISOLATE}{name}{_POP_ISOLATE}"


def all_isolated(names: Iterable[str]) -> list[str]:
    return [isolated(name) for name in names]
