"""A position as someone at a real table would type it: "3 17 55" and "12 14 / 37 / 43 44 / 58"."""

import re
from collections.abc import Mapping

from bullheads.rules.cards import Card
from bullheads.rules.errors import InvalidPosition
from bullheads.rules.jokers import JOKERS
from bullheads.rules.placing import end_text, misplaced
from bullheads.rules.position import from_position
from bullheads.rules.setup import Rules
from bullheads.rules.variants import Variant
from bullheads.rules.view import View
from bullheads.text import Text

MAX_LENGTH = 1000


def typed_position(
    variant: str,
    players: int,
    hand: str,
    rows: str,
    seen: str = "",
    options: Mapping[str, object] | None = None,
) -> View:
    """For a pick. Cards are parted by commas or spaces, and rows by slashes."""
    if max(map(len, (hand, rows, seen))) > MAX_LENGTH:
        raise InvalidPosition(Text("A list of cards has at most %(limit)s characters.", limit=MAX_LENGTH))
    rules = Rules.new(variant, players, options or {})
    lying = [_cards(row, "rows") for row in re.split(r"[/|]", rows)]
    _check_rows(rules.variant, lying)
    lists = {"hand": _cards(hand, "hand"), "rows": lying, "seen": _cards(seen, "seen")}
    return from_position({"variant": variant, "options": rules.options, "players": players, **lists})


def _check_rows(variant: Variant, rows: list[list[Card]]) -> None:
    """Here, so that rows go by their labels. A position's own errors count them from 0."""
    for label, length, cards in zip(variant.row_labels, variant.row_lengths, rows, strict=False):
        if not cards:
            raise InvalidPosition(Text("Row %(row)s needs at least one card.", row=label))
        if len(cards) > length:
            text = Text(
                "Row %(row)s holds at most %(most)s cards, not %(count)s.",
                row=label,
                most=length,
                count=len(cards),
            )
            raise InvalidPosition(text)
        if place := misplaced(tuple(cards)):
            text = Text(
                "Row %(row)s must rise, but %(card)s follows %(before)s.",
                row=label,
                card=cards[place],
                before=end_text(tuple(cards[:place])),
            )
            raise InvalidPosition(text)


def _cards(text: str, field: str) -> list[Card]:
    # Half of the world writes a joker with a comma, and no card is 0.
    words = re.sub(r"(?<![0-9.])0,(?=[0-9])", "0.", text).replace(",", " ").split()
    for word in words:
        if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]", word):
            raise InvalidPosition(
                Text("Give a row's cards, such as “37 0.5”, not its end %(end)s.", end=word)
            )
        if word not in JOKERS and not re.fullmatch(r"[0-9]{1,6}", word):
            raise InvalidPosition(Text("In “%(field)s”, %(word).20r is not a card.", field=field, word=word))
    return [JOKERS.get(word) or int(word) for word in words]
