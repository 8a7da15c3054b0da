"""The rows of many deals side by side, and the steps that every way of placing a card shares."""

from bullheads.compiled.compiling import part
from bullheads.games.rows.sim.state import Array, Record
from bullheads.games.rows.sim.vectors import every, load, store, where

END, LENGTH, ROW_BULLS, FIRST, TENTHS = range(5)
FIELDS = 5


@part
def is_full(rules: Record, rows: Array, row: int) -> Array:
    full: Array = load(rows[row, LENGTH]) == every(rules["row_length"][row])
    return full


@part
def best_row(rules: Record, rows: Array, shun_full: Array) -> Array:
    """The row that `random` chooses. In the lanes of `shun_full`, one with room comes first."""
    best = least = every(127)
    for row in range(rules["rows"]):
        worth = load(rows[row, ROW_BULLS])
        cost = every(63) - worth if rules["most_wins"] else worth
        cost = cost + (shun_full & is_full(rules, rows, row) & every(64))
        best, least = where(cost < least, every(row), best), where(cost < least, cost, least)
    chosen: Array = best
    return chosen


@part
def settle(rows: Array, row: int, here: Array, takes: Array, bulls: Array) -> Array:
    """Count a card that comes `here` and perhaps `takes` the row, and return the bulls taken."""
    one, worth = every(1), load(rows[row, ROW_BULLS])
    store(rows[row, LENGTH], where(takes, one, load(rows[row, LENGTH]) + (here & one)))
    store(rows[row, ROW_BULLS], where(takes, bulls, worth + (here & bulls)))
    taken: Array = takes & worth
    return taken
