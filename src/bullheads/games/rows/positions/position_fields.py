"""Reading single fields of a position."""

import json
from itertools import pairwise

from bullheads.engine.cards import Card, Cards
from bullheads.engine.errors import InvalidPosition
from bullheads.formats.fields import (
    as_cards,
    as_numbers,
    list_in,
    wrong_type,
)
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.text import Text

MAX_TOTAL = 1_000_000


def cards_in(rules: RowsRules, items: object, key: str, wanted: Text | None = None) -> Cards:
    cards = as_cards(items, key, wanted or Text("a list of card numbers"))
    for card in cards:
        if card not in rules.deck:
            raise InvalidPosition(Text("“%(key)s”: %(cause)s", key=key, cause=rules.deck.lacks(card)))
    return tuple(cards)


def sized(fields: dict[str, object], key: str, size: int) -> list[object]:
    items = list_in(fields, key)
    if len(items) != size:
        raise InvalidPosition(
            Text("“%(key)s” must have %(need)s entries, not %(got)s.", key=key, need=size, got=len(items))
        )
    return items


def counts_in(rules: RowsRules, fields: dict[str, object], key: str) -> tuple[int, ...]:
    wanted = Text("a whole number from 0 to %(high)s for each seat", high=MAX_TOTAL)
    counts = as_numbers(sized(fields, key, rules.players), key, wanted)
    for count in counts:
        if not 0 <= count <= MAX_TOTAL:
            raise wrong_type(key, wanted, count, within=True)
    return tuple(counts)


def disagreement(key: str, given: object, actual: object) -> InvalidPosition:
    return InvalidPosition(
        Text(
            "“%(key)s” is %(given).200s, but the rest of the position makes it %(actual)s.",
            key=key,
            given=json.dumps(given),
            actual=json.dumps(actual),
        )
    )


def check_once(cards: Cards, key: str) -> None:
    for before, card in pairwise(sorted(cards)):
        if card == before:
            raise twice(card, key, key)


def twice(card: Card, key: Text | str, other_key: Text | str) -> InvalidPosition:
    if key == other_key:
        return InvalidPosition(Text("Card %(card)s is in “%(key)s” twice.", card=card, key=key))
    return InvalidPosition(
        Text("Card %(card)s is in both “%(key)s” and “%(other)s”.", card=card, key=key, other=other_key)
    )
