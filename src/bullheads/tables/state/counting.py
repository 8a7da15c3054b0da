"""Showing scores as points left, for tables that count down. Rules and records always count bulls up."""

from bullheads.engine.rules import Rules


def count_from(rules: Rules, count_down: bool = True) -> int | None:
    """What a game's scores count down from, or None where they count up.

    Only a game that is lost by reaching a target has something to count down to.
    """
    return rules.target if count_down and not rules.variant.most_wins else None


def shown_total(bulls: int, start: int | None) -> int:
    return bulls if start is None else start - bulls
