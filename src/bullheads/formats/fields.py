"""Reading the JSON data of records and positions. Callers give an error its place and its class."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches

from bullheads.engine.cards import Card, as_card
from bullheads.engine.moves import Move
from bullheads.engine.options import OPTIONS
from bullheads.engine.variants import Variant, variant_name
from bullheads.engine.whole_numbers import whole_number
from bullheads.text import BullheadsError, Text


class RepeatedField(dict[str, object]):
    """Stands in for a JSON object that has a key twice, until it is known in which deal and move."""

    def __init__(self, key: str) -> None:
        self.key = key


def variant_in(fields: dict[str, object]) -> str:
    variant = required(fields, "variant")
    if not isinstance(variant, str):
        raise wrong_type("variant", Text("a name"), variant)
    return variant_name(variant)


def options_in(fields: dict[str, object], known: Collection[str]) -> dict[str, object]:
    """Fields that are not `known` are the writer's own, but passing over an option would change the rules."""
    names = {_letters(name): name for name in OPTIONS}
    for key, value in fields.items():
        if key not in known and value is not None and (name := names.get(_letters(str(key)))):
            raise BullheadsError(Text("“%(name)s” belongs inside “options”.", name=name))
    given = fields.get("options")
    options = as_object({} if given is None else given, Text("“options”"))
    for name, value in options.items():
        if isinstance(value, list | dict):
            raise wrong_type(name, Text("a number, true or false"), value)
    return options


def _letters(key: str) -> str:
    return re.sub(r"[\W_]", "", key).lower()


def moves_data(moves: Iterable[Move], variant: Variant) -> list[dict[str, Card]]:
    return [
        {
            "seat": move.seat,
            move.kind: move.value if variant.moves[move.kind].names else True,
            **({} if move.on is None else {"on": move.on}),
            **({"stand_in": True} if move.stand_in else {}),
        }
        for move in moves
    ]


def as_move(data: object, variant: Variant) -> Move:
    on = ("on",) if any(kind.on for kind in variant.moves.values()) else ()
    move = as_object(data, Text("A move"), ("seat", *variant.moves, *on, "stand_in"))
    kinds = [kind for kind in variant.moves if kind in move]
    if len(kinds) != 1:
        raise BullheadsError(Text("A move has exactly one of: %(kinds)s.", kinds=", ".join(variant.moves)))
    seat, (kind,) = as_number(required(move, "seat"), "seat"), kinds
    if not isinstance(stand_in := move.get("stand_in", False), bool):
        raise wrong_type("stand_in", Text("true or false"), stand_in)
    card: Card | None = 0
    if (names := variant.moves[kind].names) is None:
        if move[kind] is not True:
            raise wrong_type(kind, "true", move[kind])
    elif names == "index" or (card := as_card(move[kind])) is None:
        _refuse_bare_joker(move[kind], kind)
        card = as_number(move[kind], kind)
    return Move(
        seat, kind, card or 0, as_number(move["on"], "on") if "on" in move else None, stand_in=stand_in
    )


def as_object(value: object, what: Text, keys: Collection[str] = ()) -> dict[str, object]:
    """A JSON object, which may have no other keys than `keys` if any are given."""
    if not isinstance(value, dict):
        raise BullheadsError(Text("%(what)s must be an object, not %(got)s.", what=what, got=_spelt(value)))
    if isinstance(value, RepeatedField):
        raise BullheadsError(Text("The field %(key)s is given more than once.", key=_spelt(value.key)))
    for key in value if keys else ():
        if key not in keys:
            raise BullheadsError(
                Text(
                    "%(what)s has no field %(key)s. It takes: %(keys)s.",
                    what=what,
                    key=_spelt(key),
                    keys=", ".join(keys),
                )
            )
    return value


def required(fields: Mapping[str, object], key: str) -> object:
    if key not in fields:
        raise BullheadsError(Text("The field “%(key)s” is missing.", key=key))
    return fields[key]


def list_in(fields: dict[str, object], key: str) -> list[object]:
    value = required(fields, key)
    if not isinstance(value, list):
        raise wrong_type(key, Text("a list"), value)
    return value


def as_number(value: object, key: str) -> int:
    if (number := whole_number(value)) is None:
        raise wrong_type(key, Text("a whole number"), value)
    return number


def as_numbers(items: object, key: str, wanted: Text) -> list[int]:
    if not isinstance(items, list):
        raise wrong_type(key, wanted, items, within=True)
    numbers = []
    for item in items:
        if (number := whole_number(item)) is None:
            raise wrong_type(key, wanted, item, within=True)
        numbers.append(number)
    return numbers


def as_cards(items: object, key: str, wanted: Text) -> list[Card]:
    if not isinstance(items, list):
        raise wrong_type(key, wanted, items, within=True)
    cards = []
    for item in items:
        if (card := as_card(item)) is None:
            _refuse_bare_joker(item, key)
            raise wrong_type(key, wanted, item, within=True)
        cards.append(card)
    return cards


def _refuse_bare_joker(value: object, key: str) -> None:
    if key != "row" and isinstance(value, float) and as_card(str(value)):
        raise BullheadsError(
            Text('“%(key)s”: a joker is written in quotes, as "%(card)s".', key=key, card=value)
        )


def refuse_typos(keys: Iterable[str], known: Collection[str]) -> None:
    for key in keys:
        if key not in known and (near := get_close_matches(str(key)[:40].lower(), known, 1, cutoff=0.8)):
            raise BullheadsError(Text("%(key)s should be spelt “%(near)s”.", key=_spelt(key), near=near[0]))


def wrong_type(key: str, wanted: object, value: object, *, within: bool = False) -> BullheadsError:
    facts = {"key": key, "wanted": wanted, "got": _spelt(value)}
    if within:
        return BullheadsError(Text("“%(key).40s” must be %(wanted)s, but it holds %(got)s.", **facts))
    return BullheadsError(Text("“%(key).40s” must be %(wanted)s, not %(got)s.", **facts))


def _spelt(value: object) -> Text | str:
    """A value as the file spells it, short enough for a message."""
    if isinstance(value, list):
        return Text("a list")
    if isinstance(value, dict):
        return Text("an object")
    spelt = json.dumps(value, ensure_ascii=False, default=repr).encode(errors="backslashreplace").decode()
    return spelt if len(spelt) <= 40 else spelt[:39] + "…"
