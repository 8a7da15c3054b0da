"""What the rules say about the totals on a score pad."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullheads.engine.errors import InvalidSetup
from bullheads.engine.options import OPTIONS, Option
from bullheads.engine.rules import Rules
from bullheads.engine.variants import Variant
from bullheads.text import Text


@dataclass(frozen=True, slots=True)
class Verdict:
    ahead: Sequence[int] = ()  # seats
    over: bool = False
    usual_limit: int | None = None  # the target or number of deals that counts while none is typed
    problem: str = ""


def endings(variant: Variant) -> dict[str, Option]:
    """The options that say when the game ends, with its usual one first."""
    keys = [key for key in variant.options if key in ("target", "deals") or "deals" in OPTIONS[key].excludes]
    return {key: OPTIONS[key] for key in sorted(keys, key=lambda key: not variant.options[key])}


def verdict(variant: str, ending: str, limit: object, deals: int, totals: Sequence[int]) -> Verdict:
    """`ending` is one of the game's `endings`, or empty where it has none."""
    rules, usual = Rules.new(variant, len(totals), {}), None
    if option := endings(rules.variant).get(ending):
        value: object = True
        if option.span:
            usual = (rules.target if ending == "target" else rules.deals) or 1
            value = usual if limit is None else limit
        rules = Rules.new(variant, len(totals), {ending: value})
    elif ending:
        raise InvalidSetup(Text("“%(field)s” is not valid.", field="ending"))
    if not deals:
        return Verdict(usual_limit=usual)
    ahead = [seat for seat, place in enumerate(rules.places(totals)) if place == 1]
    return Verdict(ahead, rules.is_over(totals, deals), usual)
