"""Placing at both ends of the rows."""

from bullheads.compiled.compiling import part
from bullheads.games.rows.sim.lane_rows import END, FIRST, best_row, is_full, settle
from bullheads.games.rows.sim.state import Array, Record
from bullheads.games.rows.sim.vectors import every, load, store, where

NO_GAP = 999


@part
def gap(deal: Record, row: int, card: int) -> int:
    """Twice the gap to the end of a row that the card fits, and 1 more on the left, which loses ties."""
    if card > deal["end"][row]:
        return 2 * int(card - deal["end"][row])
    return 2 * int(deal["row"][row, 0] - card) + 1 if card < deal["row"][row, 0] else NO_GAP


@part
def nearest_row(rules: Record, deal: Record, card: int, but: int) -> int:
    """The row with the nearest end that fits, leaving out the row `but`, or -1."""
    best, least = -1, NO_GAP
    for row in range(rules["rows"]):
        if row != but and gap(deal, row, card) < least:
            best, least = row, gap(deal, row, card)
    return best


@part
def put_first(deal: Record, row: int, card: int) -> None:
    for place in range(deal["length"][row], 0, -1):
        deal["row"][row, place] = deal["row"][row, place - 1]
    deal["row"][row, 0] = card


@part
def place_in_lanes(rules: Record, rows: Array, card: Array, bulls: Array) -> Array:
    zero, nowhere = every(0), every(127)
    target, least = nowhere, nowhere
    for side in (END, FIRST):  # in this order, so that the right-hand end wins a tie
        for row in range(rules["rows"]):
            distance = card - load(rows[row, END]) if side == END else load(rows[row, FIRST]) - card
            better = (zero < distance) & (distance < least)
            target, least = where(better, every(row), target), where(better, distance, least)
    misfit = target == nowhere
    target = where(misfit, best_row(rules, rows, zero), target)
    taken: Array = zero
    for row in range(rules["rows"]):
        here, first, end = target == every(row), load(rows[row, FIRST]), load(rows[row, END])
        takes = here & (misfit | is_full(rules, rows, row))
        store(rows[row, FIRST], where(takes | (here & (card < first)), card, first))
        store(rows[row, END], where(takes | (here & (end < card)), card, end))
        taken = taken | settle(rows, row, here, takes, bulls)
    return taken
