"""Trying each of a seat's choices on the same guesses at the hidden hands, with random play after it."""

import numpy as np

from bullheads.rules.view import View
from bullheads.sim import hand_lanes, lanes
from bullheads.sim.chance import Chance, below
from bullheads.sim.compiling import kernel, part
from bullheads.sim.engine import decide, first_keepable, hand_bulls
from bullheads.sim.state import (
    CARDS,
    DEAL,
    KEEP,
    NO_RACE,
    OVER,
    PLAY,
    UNSEEN,
    Array,
    Record,
    Records,
    from_view,
    ruleset,
)
from bullheads.sim.vectors import LANES, every, load, store

# Summed for each choice: the seat's bulls from here on, their squares, the others' bulls,
# and how often the seat takes a row in this turn.
OWN, SQUARES, OTHERS, TAKES = range(4)


def play_outs(view: View, guesses: int, chance: Chance) -> Array:
    """For each of the view's choices, the sums over that many play-outs."""
    assert view.seat is not None
    rules, deal = ruleset(view.rules), from_view(view)[0]
    sums, tables = np.zeros((len(view.choices), 4), np.int64), np.zeros(1, hand_lanes.TABLES)[0]
    if view.decision == "play" and not view.rules.variant.takings.own_rows:
        side_by_side(rules, deal, view.seat, guesses, tables["block"], chance, sums)
    else:
        choices = np.array(view.choices, np.int8)
        from_anywhere(rules, deal, view.seat, choices, guesses, tables, np.zeros(1, DEAL), chance, sums)
    return sums


@kernel
def side_by_side(
    rules: Record, deal: Record, seat: int, guesses: int, block: Record, chance: Chance, sums: Array
) -> None:
    """For a pick, where taken cards never come back."""
    size, hand, own = int(deal["hand_size"][seat]), deal["hand"][seat], block["hands"][seat]
    count = _fill_packs(deal, seat, block)
    for index in range(size):
        store(own[index, lanes.CARD], every(hand[index]))
        store(own[index, lanes.BULLS], every(rules["bulls"][hand[index]]))
    for done in range(0, guesses, LANES):
        used = min(LANES, guesses - done)
        lanes.draw_cards(rules, block, (rules["players"] - 1) * size, count, chance)
        for index in range((rules["players"] - 1) * size):
            other = index // size
            lanes.copy_card(block["drawn"][index], block["hands"][other + (other >= seat), index % size])
        lanes.shuffle_hand(block, seat, size, chance)
        for choice in range(size):
            # The rest stay in a random order, and nearly the same one for each choice.
            for place in range(1, size):
                lanes.swap_cards(load(own[place, lanes.CARD]) == every(hand[choice]), own[0], own[place])
            _lay_rows(rules, deal, block)
            lanes.play_turn(rules, block, 0)
            sums[choice, TAKES] += _count_takes(block["score"][seat], used)
            for turn in range(1, size):
                lanes.play_turn(rules, block, turn)
            for other in range(rules["players"]):
                total, squares = _sum_scores(block["score"][other], used)
                sums[choice, OWN if other == seat else OTHERS] += total
                sums[choice, SQUARES] += squares if other == seat else 0


@part
def _lay_rows(rules: Record, deal: Record, block: Record) -> None:
    lanes.reset_scores(rules, block)
    for row in range(rules["rows"]):
        store(block["rows"][row, lanes.END], every(deal["end"][row]))
        store(block["rows"][row, lanes.LENGTH], every(deal["length"][row]))
        store(block["rows"][row, lanes.ROW_BULLS], every(deal["row_bulls"][row]))


@part
def _count_takes(score: Array, used: int) -> np.uint8:
    count = np.uint8(0)
    for lane in range(LANES):
        count = np.uint8(count + ((score[lane] > 0) & (np.uint8(lane) < np.uint8(used))))
    return count


@part
def _sum_scores(score: Array, used: int) -> tuple[np.int32, np.int32]:
    total = squares = np.int32(0)
    for lane in range(LANES):
        bulls = np.int32(score[lane] * (np.uint8(lane) < np.uint8(used)))
        total, squares = np.int32(total + bulls), np.int32(squares + bulls * bulls)
    return total, squares


@kernel
def from_anywhere(
    rules: Record,
    deal: Record,
    seat: int,
    choices: Array,
    guesses: int,
    tables: Record,
    spare: Records,
    chance: Chance,
    sums: Array,
) -> None:
    """Slower, for any decision of any variant."""
    count, unknown, after = _fill_packs(deal, seat, tables["block"]), 0, spare[0]
    for other in range(rules["players"]):
        for place in range(deal["hand_size"][other]):
            unknown += deal["hand"][other, place] == 0
    for done in range(0, guesses, LANES):
        used = min(LANES, guesses - done)
        lanes.draw_cards(rules, tables["block"], unknown, count, chance)
        start = chance[0]  # the same luck for each choice
        for choice in range(len(choices)):
            chance[0], spare[0] = start, deal
            if deal["decision"] != PLAY:
                _finish_turn(rules, after, choices[choice], chance)
            hand_lanes.lay_out(rules, after, tables)
            if deal["decision"] == PLAY:
                hand_lanes.play_turn(rules, tables, chance, seat, choice)
            sums[choice, TAKES] += (
                _count_takes(tables["takes"][seat], used) if deal["decision"] == PLAY else used
            )
            hand_lanes.play_out(rules, tables, chance)
            for other in range(rules["players"]):
                total, squares = _sum_scores(tables["points"][other], used)
                sure = int(after["score"][other] - deal["score"][other])
                sums[choice, OWN if other == seat else OTHERS] += total + used * sure
                sums[choice, SQUARES] += squares + sure * (2 * total + used * sure) if other == seat else 0


@part
def _finish_turn(rules: Record, deal: Record, choice: int, chance: Chance) -> None:
    for seat in range(rules["players"]):
        deal["goal"][seat] = NO_RACE  # as in the lanes, where a deal is always played to its end
    decide(rules, deal, choice)
    while deal["decision"] == KEEP:  # only a turn's lowest card can be too low
        first = first_keepable(deal)
        decide(rules, deal, deal["taken"][first + below(chance, deal["taken_count"] - first)])
    for seat in range(rules["players"] if deal["decision"] == OVER else 0):
        deal["score"][seat] -= rules["hand_weight"] * hand_bulls(rules, deal, seat)  # the lanes count hands


@part
def _fill_packs(deal: Record, seat: int, block: Record) -> int:
    """Give each lane the cards that a seat has not seen, and return their number."""
    hand, held, count = deal["hand"][seat], 0, 0
    for card in range(1, CARDS):
        if held < deal["hand_size"][seat] and hand[held] == card:
            held += 1
        elif deal["place"][card] == UNSEEN:
            for lane in range(LANES):
                block["cards"][lane, count] = card
            count += 1
    return count
