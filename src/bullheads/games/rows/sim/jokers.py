"""Jokers, which are the cards 1 to 10 here, so that every number is 10 higher.

A row's `end` is the whole part of its worth, and `tenths` the rest. A card is above the worth exactly
if it is above the whole part, so the tenths only settle which of two rows is higher.
"""

from bullheads.compiled.compiling import part
from bullheads.games.rows.sim.state import UNSEEN, Record


@part
def add_to_end(rules: Record, deal: Record, row: int, joker: int) -> None:
    tenths = deal["tenths"][row] + joker - 1
    # Beyond the highest card, nothing fits anyway.
    deal["end"][row], deal["tenths"][row] = min(deal["end"][row] + tenths // 10, rules["deck"]), tenths % 10


@part
def odds_in_hand(rules: Record, deal: Record, seat: int) -> float:
    """How many times likelier a seat is to hold an unseen joker than an unseen number."""
    jokers = unseen = due = 0
    for card in range(1, rules["deck"] + 1):
        unseen += deal["place"][card] == UNSEEN
        jokers += deal["place"][card] == UNSEEN and card <= rules["jokers"]
    for other in range(rules["players"]):
        due += deal["joker_due"][other]
    own = deal["joker_due"][seat]
    dealt = own * (unseen - due) / max(deal["hand_size"][seat] - own, 0.01)
    odds: float = (dealt + max(jokers - due, 0.01)) / max(jokers, 1)
    return odds
