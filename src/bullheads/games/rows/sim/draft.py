"""Drafting, which is over once only enough cards for the rows are left."""

from bullheads.compiled.chance import Chance, uniform
from bullheads.compiled.compiling import part
from bullheads.games.rows.sim.engine import pick_up, restart
from bullheads.games.rows.sim.state import IN_HAND, ON_OFFER, PLAY, SHOWN, Array, Record

_PLACES = 128  # a sort key ends in its card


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
def order_pool(rules: Record, deal: Record, dislike: Array, order: Array, chance: Chance) -> None:
    """Fill `order` with the cards on offer, by their `dislike` plus a chance amount below 1."""
    count = 0
    for card in range(1, rules["deck"] + 1):
        if deal["place"][card] == ON_OFFER:
            key, place = _PLACES * int(1e6 * (dislike[card] + uniform(chance))) + card, count
            while place and order[place - 1] > key:
                order[place] = order[place - 1]
                place -= 1
            order[place], count = key, count + 1
    for place in range(count):
        order[place] %= _PLACES


@part
def finish_draft(rules: Record, deal: Record, card: int, order: Array) -> None:
    """Draft a card, and then the others in that order."""
    draft(rules, deal, card)
    place = 0
    while deal["decision"] != PLAY:
        if order[place] != card:
            draft(rules, deal, order[place])
        place += 1
