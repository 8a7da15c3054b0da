"""Lists of cards as people type or paste them: "3 17 55", "[3, 17, 55]" or "12 14 / 37 / 43 44 / 58"."""

import re
from collections.abc import Sequence

from bullheads.engine.cards import Card, Cards, Deck
from bullheads.engine.errors import InvalidPosition
from bullheads.games.rows.rules.jokers import JOKERS
from bullheads.text import Text

MAX_LENGTH = 1000

# What can part one list from the next. The first that occurs is taken to do so.
_DIVIDERS = (r"[/|]", r"[\])}][\s,;]*[\[({]", r"\n", ";")
_WEAK_DIVIDERS = (",", r"\s+")
_PUNCTUATION = r"""[\s,;/|\[\](){}"']+"""


def words_in(text: str) -> list[str]:
    return [word for word in re.split(_PUNCTUATION, _prepared(text)) if word]


def cards_in(text: str, deck: Deck, place: Text | str) -> Cards:
    """`place` is what the reader calls this list."""
    return tuple(_card(word, deck, place) for word in words_in(_with_decimal_points(text)))


def _with_decimal_points(text: str) -> str:
    """Half of the world writes a joker with a comma, and no card is 0."""
    return re.sub(r"(?<![\d.])0,(?=\d)", "0.", text)


def lists_in(typed: str | Sequence[str], count: int, *, none_empty: bool = False) -> list[str] | None:
    """That many lists, from one text or from a form's boxes. None if there are not plainly that many.

    Only where no list can be empty does their number show whether commas or spaces part them.
    """
    dividers = _DIVIDERS + _WEAK_DIVIDERS * none_empty
    lists = _divided(_prepared(typed), count, dividers) if isinstance(typed, str) else [*typed, *[""] * count]
    return lists[:count] if len(lists) >= count and not any(map(words_in, lists[count:])) else None


def _divided(text: str, count: int, dividers: Sequence[str]) -> list[str]:
    if not text:
        return [""] * count
    if count == 1 and "/" not in text:
        return [text]
    text = _with_decimal_points(text)
    divider = next((each for each in dividers if re.search(each, text)), dividers[0])
    if divider == "," and not re.search(r",\s", text) and len(text.split()) == count:
        return []  # in "12,14 37,43 44,58 60", either could be meant
    return re.split(divider, text)


def _prepared(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise InvalidPosition(Text("A list of cards has at most %(limit)s characters.", limit=MAX_LENGTH))
    return text.strip()


def _card(word: str, deck: Deck, place: Text | str) -> Card:
    # With jokers, "37.0" could be the end of a row.
    if number := re.fullmatch(r"(\d{1,6})" if deck.named else r"(\d{1,6})(?:\.0)?", word):
        card: Card = int(number[1])
    elif word in JOKERS:
        card = JOKERS[word]
    elif re.fullmatch(r"[1-9]\d{0,2}\.\d", word):
        raise InvalidPosition(Text("Give a row's cards, such as “37 0.5”, not its end %(end)s.", end=word))
    else:
        raise InvalidPosition(Text("In “%(field)s”, %(word).20r is not a card.", field=place, word=word))
    if card not in deck:
        raise InvalidPosition(Text("“%(key)s”: %(cause)s", key=place, cause=deck.lacks(card)))
    return card
