"""The hundred cards that 11 nimmt! and Bullenparty share, on which primes and threes have most bulls."""

from bullheads.engine.cards import Card, Deck, Face

HIGHEST = 100


def _face(card: Card) -> Face:
    number = int(card)
    if number in (33, 63, 93):
        return 7, "yellow"
    if number % 10 == 3:
        return 5, "red"
    if number > 1 and all(number % factor for factor in range(2, number)):
        return 3, "green"
    return 1, "grey"


DECK = Deck(HIGHEST, _face)
