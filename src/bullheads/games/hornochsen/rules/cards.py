"""The cards of Hornochsen!, and what those that a player has taken add up to."""

from bullheads.engine.cards import Card, Cards, Deck, Face, NamedCard
from bullheads.text import Text

HIGHEST = 98
UNPLAYED = 10  # points lost for each special that was never played
TIMES = "\N{MULTIPLICATION SIGN}"


class Special(NamedCard):
    __slots__ = ()
    names = ("+5", "x2")

    @property
    def label(self) -> Text:
        return Text("Plus five") if self == PLUS_FIVE else Text("Times two")


PLUS_FIVE, DOUBLE = SPECIALS = Special("+5"), Special("x2")


def _face(card: Card) -> Face:
    if isinstance(card, str):
        return (5, "blue") if card == PLUS_FIVE else (0, "yellow")
    for factor, points in ((55, -7), (11, -5), (10, -3), (5, -2)):
        if card % factor == 0:
            return points, "red"
    return 2 if card % 10 == 2 else 1, "green"


DECK = Deck(HIGHEST, _face, extras=SPECIALS)


def numbers(cards: Cards) -> Cards:
    return tuple(card for card in cards if card not in SPECIALS)


def factor(taken: Cards) -> int:
    return 1 << taken.count(DOUBLE)


def score(taken: Cards) -> int:
    """Before any loss for unplayed specials."""
    return DECK.bulls(taken) * factor(taken)
