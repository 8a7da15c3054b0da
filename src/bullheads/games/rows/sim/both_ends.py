"""Placing at both ends of the rows."""

from bullheads.compiled.compiling import part
from bullheads.games.rows.sim.state import Record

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
