"""The decks of the row games."""

from bullheads.engine.cards import Card, Deck, Face
from bullheads.games.rows.rules.jokers import JOKERS


def _classic_face(card: Card) -> Face:
    if isinstance(card, str):
        return 1, "orange"
    if card == 55:
        return 7, "yellow"
    if card % 11 == 0:
        return 5, "red"
    if card % 10 == 0:
        return 3, "green"
    if card % 5 == 0:
        return 2, "blue"
    return 1, "grey"


def _take_a_number_face(card: Card) -> Face:
    assert isinstance(card, int)
    if card == 55:
        return 7, "red"
    if card % 11 == 0:
        return 5, "green"
    if card % 10 == 0:
        return 3, "yellow"
    if card % 10 in (2, 5, 8):
        return 2, "purple"
    return 1, "blue"


CLASSIC_DECK = Deck(104, _classic_face)
TAKE_A_NUMBER_DECK = Deck(100, _take_a_number_face)
JOKER_DECK = Deck(104, _classic_face, tuple(JOKERS.values()))
