"""Jokers, which are the cards 1 to 10 here, so that every number is 10 higher.

A row's `end` is the whole part of its worth, and `tenths` the rest. A card is above the worth exactly
if it is above the whole part, so the tenths only settle which of two rows is higher.
"""

from bullheads.compiled.compiling import part
from bullheads.games.rows.sim.lane_rows import END, TENTHS, best_row, is_full, settle
from bullheads.games.rows.sim.state import UNSEEN, Array, Record
from bullheads.games.rows.sim.vectors import every, load, store, where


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


@part
def place_in_lanes(rules: Record, rows: Array, card: Array, bulls: Array) -> Array:
    zero, nowhere = every(0), every(127)
    joker, target, best_end, best_tenths = card < every(rules["jokers"] + 1), nowhere, zero, zero
    for row in range(rules["rows"]):
        end, tenths = load(rows[row, END]), load(rows[row, TENTHS])
        better = (end < card) & ((best_end < end) | ((best_end == end) & (best_tenths < tenths)))
        target = where(better, every(row), target)
        best_end, best_tenths = where(better, end, best_end), where(better, tenths, best_tenths)
    chooses = target == nowhere
    target = where(chooses, best_row(rules, rows, joker), target)
    taken: Array = zero
    for row in range(rules["rows"]):
        here, end, tenths = target == every(row), load(rows[row, END]), load(rows[row, TENTHS])
        takes = here & ((chooses ^ joker) | is_full(rules, rows, row))
        summed = where(takes, zero, tenths) + card - every(1)
        carry = every(9) < summed
        raised = where(takes, every(rules["jokers"]), end) + (carry & every(1))
        store(rows[row, END], where(here, where(joker, raised, card), end))
        store(rows[row, TENTHS], where(here, joker & (summed - (carry & every(10))), tenths))
        taken = taken | settle(rows, row, here, takes, bulls)
    return taken
