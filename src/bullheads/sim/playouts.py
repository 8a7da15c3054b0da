"""Trying each of a seat's choices on the same guesses at the hidden hands, with random play after it."""

import numpy as np

from bullheads.rules.view import View
from bullheads.sim import lanes
from bullheads.sim.chance import Chance
from bullheads.sim.compiling import kernel, part
from bullheads.sim.engine import decide
from bullheads.sim.random_play import finish_turn, guess_hands, list_unseen, play_out, random_turn
from bullheads.sim.state import CARDS, DEAL, NO_RACE, PLAY, Array, Record, Records, from_view, ruleset
from bullheads.sim.vectors import LANES, every, load, store

# Summed for each choice: the seat's bulls from here on, their squares, the others' bulls,
# and how often the seat takes a row in this turn.
OWN, SQUARES, OTHERS, TAKES = range(4)


def play_outs(view: View, guesses: int, chance: Chance) -> Array:
    """For each of the view's choices, the sums over that many play-outs."""
    assert view.seat is not None
    rules, deal = ruleset(view.rules), from_view(view)[0]
    sums, unseen = np.zeros((len(view.choices), 4), np.int64), np.zeros(CARDS, np.int8)
    if view.decision == "play" and not view.rules.variant.takings.own_rows:
        side_by_side(rules, deal, view.seat, guesses, np.zeros(1, lanes.BLOCK)[0], unseen, chance, sums)
    else:
        one_by_one(
            rules,
            deal,
            view.seat,
            np.array(view.choices, np.int8),
            guesses,
            np.zeros(2, DEAL),
            unseen,
            chance,
            sums,
        )
    return sums


@kernel
def side_by_side(
    rules: Record,
    deal: Record,
    seat: int,
    guesses: int,
    block: Record,
    unseen: Array,
    chance: Chance,
    sums: Array,
) -> None:
    size, hand, own = int(deal["hand_size"][seat]), deal["hand"][seat], block["hands"][seat]
    count = list_unseen(deal, seat, unseen)
    for lane in range(LANES):
        for index in range(count):
            block["cards"][lane, index] = unseen[index]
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
def one_by_one(
    rules: Record,
    deal: Record,
    seat: int,
    choices: Array,
    guesses: int,
    deals: Records,
    unseen: Array,
    chance: Chance,
    sums: Array,
) -> None:
    count = list_unseen(deal, seat, unseen)
    deals[0] = deal
    for other in range(rules["players"]):
        deals[0]["goal"][other] = NO_RACE  # as side by side, where a deal is always played to its end
    for _ in range(guesses):
        guess_hands(rules, deals[0], seat, unseen, count, chance)
        start = chance[0]  # the same luck for each choice
        for choice in range(len(choices)):
            chance[0] = start
            deals[1] = deals[0]
            played = deals[1]
            if played["decision"] == PLAY:
                random_turn(rules, played, chance, seat, choices[choice])
                sums[choice, TAKES] += played["takes"][seat]
            else:
                decide(rules, played, choices[choice])
                finish_turn(rules, played, chance)
                sums[choice, TAKES] += 1
            play_out(rules, played, chance)
            for other in range(rules["players"]):
                bulls = played["score"][other] - deal["score"][other]
                sums[choice, OWN if other == seat else OTHERS] += bulls
                sums[choice, SQUARES] += bulls * bulls if other == seat else 0
