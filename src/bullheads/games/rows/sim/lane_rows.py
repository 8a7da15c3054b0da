"""The rows of many deals side by side, and how a card is placed in them."""

from bullheads.compiled.compiling import inlined
from bullheads.games.rows.sim.state import Array, Record
from bullheads.games.rows.sim.vectors import every, highest, load, store, where

END, LENGTH, ROW_BULLS, FIRST, TENTHS = range(5)
FIELDS = 5


@inlined
def place_card(rules: Record, rows: Array, card: Array, bulls: Array, lowest: bool) -> Array:
    """Put a card in its row, and return the bulls that it takes. Its player chooses as `random` does."""
    # Constant switches let the compiler leave out the steps that a game does not need.
    if rules["jokers"]:
        return _place(rules, rows, card, bulls, lowest, True, False)
    if rules["both_ends"]:
        return _place(rules, rows, card, bulls, lowest, False, True)
    return _place(rules, rows, card, bulls, lowest, False, False)


@inlined
def _place(
    rules: Record, rows: Array, card: Array, bulls: Array, lowest: bool, jokers: bool, both_ends: bool
) -> Array:
    zero, one = every(0), every(1)
    joker = card < every(rules["jokers"] + 1) if jokers else zero
    target = _row_for(rules, rows, card, jokers, both_ends)
    chooses = target == zero
    if lowest or ((jokers or both_ends) and highest(chooses)):  # otherwise, every later card has a row
        target = where(chooses, _best_row(rules, rows, joker, jokers), target)
    taken: Array = zero
    for row in range(rules["rows"]):
        fields, here = rows[row], target == _row_name(rows, row, jokers)
        takes = here & ((chooses ^ joker) | _is_full(rules, rows, row))
        end, new_end = load(fields[END]), card
        if jokers:
            tenths = where(takes, zero, load(fields[TENTHS])) + card - one
            carry = every(9) < tenths
            new_end = where(joker, where(takes, every(rules["jokers"]), end) + (carry & one), card)
            store(fields[TENTHS], where(here, joker & (tenths - (carry & every(10))), load(fields[TENTHS])))
        if both_ends:
            goes_first = here & (card < load(fields[FIRST]))
            new_end = where(takes | (end < card), card, end)
            store(fields[FIRST], where(takes | goes_first, card, load(fields[FIRST])))
        store(fields[END], where(here, new_end, end))
        store(fields[LENGTH], where(takes, one, load(fields[LENGTH]) + (here & one)))
        worth = load(fields[ROW_BULLS])
        store(fields[ROW_BULLS], where(takes, bulls, worth + (here & bulls)))
        taken = taken | (takes & worth)
    return taken


@inlined
def _is_full(rules: Record, rows: Array, row: int) -> Array:
    full: Array = load(rows[row, LENGTH]) == every(rules["row_length"][row])
    return full


@inlined
def _row_name(rows: Array, row: int, jokers: bool) -> Array:
    """A row is known by its end, which saves a step, unless jokers can make two ends equal."""
    name: Array = every(row + 1) if jokers else load(rows[row, END])
    return name


@inlined
def _row_for(rules: Record, rows: Array, card: Array, jokers: bool, both_ends: bool) -> Array:
    """The row that gets the card, or 0 if its player chooses."""
    target = best_end = best_tenths = every(0)
    for row in range(rules["rows"]):
        end = load(rows[row, END])
        if jokers:
            tenths = load(rows[row, TENTHS])
            better = (end < card) & ((best_end < end) | ((best_end == end) & (best_tenths < tenths)))
            target = where(better, _row_name(rows, row, jokers), target)
            best_end, best_tenths = where(better, end, best_end), where(better, tenths, best_tenths)
        else:
            target = best_end = where((end < card) & (best_end < end), end, best_end)
    if both_ends:
        least = where(target == every(0), every(127), card - best_end)
        for row in range(rules["rows"]):
            gap = load(rows[row, FIRST]) - card
            better = (every(0) < gap) & (gap < least)
            target, least = where(better, _row_name(rows, row, jokers), target), where(better, gap, least)
    found: Array = target
    return found


@inlined
def _best_row(rules: Record, rows: Array, shun_full: Array, jokers: bool) -> Array:
    """The row that `random` chooses. In the lanes of `shun_full`, one with room comes first."""
    best = least = every(127)
    for row in range(rules["rows"]):
        worth, full = load(rows[row, ROW_BULLS]), _is_full(rules, rows, row)
        cost = (every(63) - worth if rules["most_wins"] else worth) + (shun_full & full & every(64))
        best, least = (
            where(cost < least, _row_name(rows, row, jokers), best),
            where(cost < least, cost, least),
        )
    chosen: Array = best
    return chosen
