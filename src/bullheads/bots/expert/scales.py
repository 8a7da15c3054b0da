"""By how much to scale the bulls that a network expects. `training/calibrate.py` fits the figures."""

import json
from functools import cache, lru_cache
from importlib.resources import files
from itertools import combinations_with_replacement
from math import exp, log

from bullheads.bots.expert.network import name_of
from bullheads.rules.setup import Rules
from bullheads.rules.variants import VARIANTS


def terms(rules: Rules) -> dict[str, float]:
    """How a game differs from the printed one for four, each way alone and in pairs."""
    played, printed = rules.variant, VARIANTS[rules.variant.name]
    ways = {
        "players": 4 / rules.players - 1,
        "hand": log(played.hand_size / printed.hand_size),
        "rows": log(len(played.row_lengths) / len(printed.row_lengths)),
        "length": log(played.row_lengths[0] / printed.row_lengths[0]),
        "tight": float(played.tight_deck and not played.draft),
        "draft": float(played.draft),
    }
    pairs = {f"{a} {b}": ways[a] * ways[b] for a, b in combinations_with_replacement(ways, 2)}
    return {"all": 1.0, **ways, **pairs}


@lru_cache(maxsize=256)
def bull_scale(rules: Rules) -> float:
    found = terms(rules)
    return exp(sum(weight * found[term] for term, weight in _weights()[name_of(rules)].items()))


@cache
def _weights() -> dict[str, dict[str, float]]:
    return dict(json.loads((files("bullheads.bots.expert") / "scales.json").read_bytes()))
