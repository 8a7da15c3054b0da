"""What a step is worth to each seat."""

import numpy as np

from bullheads.engine.errors import InvalidSetup
from bullheads.engine.rules import Rules
from bullheads.games.encoding import Array
from bullheads.text import Text

KINDS = ("bulls", "lead", "win")


def check_kind(kind: str) -> str:
    if kind not in KINDS:
        text = Text("A reward is one of %(kinds)s, not %(kind).40r.", kinds=", ".join(KINDS), kind=kind)
        raise InvalidSetup(text)
    return kind


def rewards(kind: str, rules: Rules, before: Array, after: Array, finished: Array | bool) -> Array:
    """From the running totals, whose last axis is the seats."""
    sign, players = 1.0 if rules.variant.most_wins else -1.0, rules.players
    if kind == "win":
        best = sign * after == (sign * after).max(axis=-1, keepdims=True)
        won: Array = np.expand_dims(finished, -1) * best / best.sum(axis=-1, keepdims=True)
        return won
    gains: Array = sign * (after - before) + 0.0
    return gains if kind == "bulls" else gains - (gains.sum(axis=-1, keepdims=True) - gains) / (players - 1)
