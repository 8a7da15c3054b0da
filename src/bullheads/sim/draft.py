"""Drafting, which is over once only enough cards for the rows are left."""

from bullheads.sim.chance import Chance
from bullheads.sim.compiling import part
from bullheads.sim.engine import draw, pick_up, restart
from bullheads.sim.state import IN_HAND, ON_OFFER, PLAY, SHOWN, Array, Record


@part
def draft(rules: Record, deal: Record, card: int) -> None:
    seat = int(deal["actor"])
    pick_up(deal, seat, card)
    deal["place"][card], deal["actor"] = IN_HAND + seat, (seat + 1) % rules["players"]
    if deal["hand_size"][deal["actor"]] < rules["hand_size"]:
        return
    row = 0
    for left in range(1, rules["deck"] + 1):
        if deal["place"][left] == ON_OFFER:
            deal["place"][left] = SHOWN
            restart(rules, deal, row, left)
            row += 1
    deal["decision"], deal["turn"] = PLAY, 1


@part
def shuffle_pool(rules: Record, deal: Record, order: Array, chance: Chance) -> None:
    """Fill `order` with the cards on offer."""
    count = 0
    for card in range(1, rules["deck"] + 1):
        if deal["place"][card] == ON_OFFER:
            order[count] = card
            count += 1
    for drawn in range(count):
        draw(order, drawn, count, chance)


@part
def finish_draft(rules: Record, deal: Record, card: int, order: Array) -> None:
    """Draft a card, and then the rest in that order, in which it changes places with the first."""
    draft(rules, deal, card)
    place = 1
    while deal["decision"] != PLAY:
        draft(rules, deal, int(order[0] if order[place] == card else order[place]))
        place += 1
