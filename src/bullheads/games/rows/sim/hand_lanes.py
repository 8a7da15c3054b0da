"""Random play side by side where taken cards go back into a hand.

Each turn's cards are drawn as it comes, and a lane whose deal is over waits for the others.
"""

import numpy as np

from bullheads.compiled.chance import Chance
from bullheads.compiled.compiling import number, part
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games.rows.sim import lanes
from bullheads.games.rows.sim.lane_rows import END, LENGTH, ROW_BULLS, place_card
from bullheads.games.rows.sim.lanes import BULLS, CARD
from bullheads.games.rows.sim.state import MAX_HAND, MAX_ROWS, Array, Record
from bullheads.games.rows.sim.vectors import LANES, every, highest, load, store, where

_FIRST, _NOBODY = number(0), number(-1)
_LONGEST_ROW = 4

TABLES = np.dtype(
    [
        ("hands", "u1", (MAX_PLAYERS, MAX_HAND + _LONGEST_ROW, 2, LANES)),  # and after its cards, zeros
        ("row_cards", "u1", (MAX_ROWS, _LONGEST_ROW, 2, LANES)),  # the same
        (
            "taken",
            "u1",
            (MAX_PLAYERS, _LONGEST_ROW + 1, 2, LANES),
        ),  # by each of the turn's cards, lowest first
        ("own_taken", "u1", (_LONGEST_ROW + 1, 2, LANES)),
        ("size", "u1", (MAX_PLAYERS, LANES)),
        ("own_end", "u1", (MAX_PLAYERS, LANES)),
        ("own_bulls", "u1", (MAX_PLAYERS, LANES)),
        ("takes", "u1", (MAX_PLAYERS, LANES)),  # the cards taken in the latest turn
        ("going", "u1", LANES),
        ("points", "i2", (MAX_PLAYERS, LANES)),
        ("longest", "i8", MAX_PLAYERS),  # of a seat's hands
        ("block", lanes.BLOCK),  # whose `score` holds the bulls put on each pile
    ],
    align=True,
)


@part
def lay_out(rules: Record, deal: Record, tables: Record) -> None:
    """Put a deal in every lane. Its cards that are 0, in rows and then in hands, are the `drawn` ones."""
    block, drawn = tables["block"], 0
    lanes.reset_scores(rules, block)
    for row in range(rules["rows"]):
        cards, worth = tables["row_cards"][row], every(0)
        for place in range(_LONGEST_ROW):
            if place < deal["length"][row]:
                drawn = _lay_card(rules, block, deal["row"][row, place], drawn, cards[place])
            else:
                _blank(cards[place])
            worth = worth + load(cards[place, BULLS])
        store(block["rows"][row, END], load(cards[deal["length"][row] - 1, CARD]))
        store(block["rows"][row, LENGTH], every(deal["length"][row]))
        store(block["rows"][row, ROW_BULLS], worth)
    for seat in range(rules["players"]):
        hand, size = tables["hands"][seat], int(deal["hand_size"][seat])
        for place in range(size):
            drawn = _lay_card(rules, block, deal["hand"][seat, place], drawn, hand[place])
        for place in range(size, tables["longest"][seat]):
            _blank(hand[place])
        tables["longest"][seat] = size
        store(tables["size"][seat], every(size))
        store(tables["own_end"][seat], every(deal["own_end"][seat]))
        store(tables["own_bulls"][seat], every(deal["own_bulls"][seat]))


@part
def _lay_card(rules: Record, block: Record, card: int, drawn: int, target: Array) -> int:
    if not card:
        lanes.copy_card(block["drawn"][drawn], target)
        return drawn + 1
    lanes.lay_card(rules, card, target)
    return drawn


@part
def _blank(card: Array) -> None:
    store(card[CARD], every(0))
    store(card[BULLS], every(0))


@part
def _add(mask: Array, card: Array, blank: Array) -> None:
    for field in (CARD, BULLS):
        store(blank[field], load(blank[field]) | (mask & load(card[field])))


@part
def play_turn(rules: Record, tables: Record, chance: Chance, seat: int, place: int) -> bool:
    """False if every deal is over. `seat`, unless it is -1, plays the card at that place in its hand."""
    block, zero, going = tables["block"], every(0), every(255)
    for other in range(rules["players"]):
        going = going & (zero < load(tables["size"][other]))
    store(tables["going"], going)
    if not highest(going):
        return False
    for other in range(rules["players"]):
        size = load(tables["size"][other])
        store(block["picks"], size)
        lanes.roll_each(block, chance)
        picks = where(going, every(place) if other == seat else load(block["picks"]), every(127))
        _pull(tables["hands"][other], tables["longest"][other], picks, block["hands"][other, 0])
        store(tables["size"][other], size + going)  # 255 is -1
    lanes.line_up(rules, block, _FIRST)
    for order in range(rules["players"]):
        _place(rules, tables, order)
    for other in range(rules["players"]):
        taken, played, count = tables["own_taken"], load(block["hands"][other, 0, CARD]), zero
        for index in range(_LONGEST_ROW):
            _blank(taken[index])
            for order in range(rules["players"]):
                _add(played == load(block["shown"][order, CARD]), tables["taken"][order, index], taken[index])
            count = count + ((zero < load(taken[index, CARD])) & every(1))
        store(tables["takes"][other], count)
        _keep_one(tables, other, count, chance)
    return True


@part
def _pull(cards: Array, count: int, places: Array, pulled: Array) -> None:
    """Take a card out of a list, and close the gap."""
    for field in (CARD, BULLS):
        found = every(0)
        for place in range(count):
            here = load(cards[place, field])
            found = found | (here & (places == every(place)))
            store(cards[place, field], where(every(place) < places, here, load(cards[place + 1, field])))
        store(pulled[field], found)


@part
def _place(rules: Record, tables: Record, order: int) -> None:
    block, taken = tables["block"], tables["taken"][order]
    card = block["shown"][order]
    place_card(rules, block["rows"], load(card[CARD]), load(card[BULLS]), order == 0)
    for index in range(_LONGEST_ROW):
        _blank(taken[index])
    for row in range(rules["rows"]):
        cards, length = tables["row_cards"][row], load(block["rows"][row, LENGTH])
        here = load(tables["going"]) & (load(block["rows"][row, END]) == load(card[CARD]))
        restarted = here & (length == every(1))
        for index in range(rules["row_length"][row]):
            lanes.swap_cards(restarted, cards[index], taken[index])
            _add(here & (length == every(index + 1)), card, cards[index])


@part
def _keep_one(tables: Record, seat: int, count: Array, chance: Chance) -> None:
    block, taken, zero = tables["block"], tables["own_taken"], every(0)
    own_end, own_bulls = load(tables["own_end"][seat]), load(tables["own_bulls"][seat])
    higher, took = zero, zero < count
    for index in range(_LONGEST_ROW):
        higher = higher + ((own_end < load(taken[index, CARD])) & every(1))
    breaks = took & (higher == zero)
    keepable = where(breaks, count, higher)
    store(block["picks"], keepable)
    lanes.roll_each(block, chance)
    kept = block["hands"][seat, 1]
    _pull(taken, _LONGEST_ROW, count - keepable + load(block["picks"]), kept)
    store(block["score"][seat], load(block["score"][seat]) + (breaks & own_bulls))
    store(tables["own_bulls"][seat], where(breaks, zero, own_bulls) + load(kept[BULLS]))
    store(tables["own_end"][seat], where(took, load(kept[CARD]), own_end))
    size = load(tables["size"][seat])
    store(tables["size"][seat], size + count + took)  # 255 is -1
    tables["longest"][seat] = highest(size + count + took)
    for index in range(highest(count) - 1):
        for place in range(index, tables["longest"][seat]):
            _add(size == every(place - index), taken[index], tables["hands"][seat, place])


@part
def play_out(rules: Record, tables: Record, chance: Chance) -> None:
    """Finish every deal, and fill `points` with what each seat has scored since it was laid out."""
    while play_turn(rules, tables, chance, _NOBODY, _NOBODY):
        pass
    held, pile_weight, hand_weight = (
        tables["going"],
        np.int16(rules["pile_weight"]),
        np.int16(rules["hand_weight"]),
    )
    for seat in range(rules["players"]):
        bulls, pile, points = every(0), tables["block"]["score"][seat], tables["points"][seat]
        for place in range(tables["longest"][seat]):
            bulls = bulls + load(tables["hands"][seat, place, BULLS])
        store(held, bulls)
        for lane in range(LANES):
            points[lane] = pile_weight * np.int16(pile[lane]) + hand_weight * np.int16(held[lane])
