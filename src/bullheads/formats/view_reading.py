"""A view again, from the data that `views.py` has made of it."""

from collections.abc import Mapping
from dataclasses import fields, replace
from random import Random
from typing import Any, get_args, get_origin

from bullheads.engine.cards import as_card
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.engine.rules import Rules
from bullheads.engine.view import ShownDeal, View
from bullheads.formats.record_fields import as_move


def read_view(data: Mapping[str, Any]) -> View:
    """Without its earlier deals. Nothing checks that the position is possible."""
    # Any view of these rules has the right class, and so says what type each field is.
    other = Game.new(data["variant"], data["players"], **data["options"]).deal(Random(0)).view()
    own = (field for field in fields(other) if field.name not in ("rules", "moves", "earlier"))
    values = {field.name: _typed(data[field.name], field.type, other.rules, data["seat"]) for field in own}
    return replace(other, **values, moves=read_shown_deal(data, other.rules).moves)


def read_shown_deal(data: Mapping[str, Any], rules: Rules) -> ShownDeal:
    moves = tuple(as_move(move, rules.variant) for move in data.get("moves", ()))
    return ShownDeal(tuple(as_card(card) or card for card in data["start"]), moves)


def _typed(value: Any, kind: Any, rules: Rules, seat: int) -> Any:
    if isinstance(value, list):
        return get_origin(kind)(_typed(each, get_args(kind)[0], rules, seat) for each in value)
    if kind is Move:
        return as_move({"seat": seat, **value}, rules.variant)
    if isinstance(value, dict):  # a named tuple
        parts = kind.__annotations__
        return kind(**{name: _typed(value[name], parts[name], rules, seat) for name in parts})
    return (as_card(value) or value) if isinstance(value, str) else value
