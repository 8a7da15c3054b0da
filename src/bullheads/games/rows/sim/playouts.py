"""Trying each of a seat's choices on the same guesses at the hidden hands, with random play after it."""

import numpy as np

from bullheads.compiled.chance import Chance, below
from bullheads.compiled.compiling import kernel, number, part
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim import hand_lanes, lanes
from bullheads.games.rows.sim.engine import decide, first_keepable, hand_bulls, usual_row
from bullheads.games.rows.sim.lane_rows import END, FIRST, LENGTH, ROW_BULLS, TENTHS
from bullheads.games.rows.sim.state import (
    CARDS,
    DEAL,
    IN_HAND,
    KEEP,
    NO_RACE,
    ON_OFFER,
    OVER,
    PLAY,
    ROW,
    UNSEEN,
    Array,
    Record,
    Records,
    coded_choices,
    from_view,
    ruleset,
)
from bullheads.games.rows.sim.vectors import LANES, every, load, store

# Summed for each choice: the seat's bulls from here on, their squares, the others' bulls,
# and how often the seat takes a row in this turn.
OWN, SQUARES, OTHERS, TAKES = range(4)
_UNSEEN, _ON_OFFER = number(UNSEEN), number(ON_OFFER)


def play_outs(view: RowsView, guesses: int, chance: Chance) -> Array:
    """For each of the view's choices, the sums over that many play-outs."""
    assert view.seat is not None
    rules, deal = ruleset(view.rules), from_view(view)[0]
    sums, tables = np.zeros((len(view.choices), 4), np.int64), np.zeros(1, hand_lanes.TABLES)[0]
    choices, spare = np.array(coded_choices(view), np.int8), np.zeros(1, DEAL)
    if view.decision == "draft":
        _after_drafting(rules, deal, view.seat, choices, guesses, tables["block"], chance, sums)
    elif view.rules.variant.takings.own_rows:
        with_growing_hands(rules, deal, view.seat, choices, guesses, tables, spare, chance, sums)
    else:
        side_by_side(rules, deal, view.seat, choices, guesses, tables["block"], spare, chance, sums)
    return sums


@kernel
def side_by_side(
    rules: Record,
    deal: Record,
    seat: int,
    choices: Array,
    guesses: int,
    block: Record,
    spare: Records,
    chance: Chance,
    sums: Array,
) -> None:
    """For a pick or a row, where taken cards never come back."""
    size, own, picking = int(deal["hand_size"][seat]), block["hands"][seat], deal["decision"] == PLAY
    count, after = _fill_packs(deal, seat, _UNSEEN, block), spare[0]
    spare[0] = deal
    for index in range(size):
        lanes.lay_card(rules, deal["hand"][seat, index], own[index])
    for done in range(0, guesses, LANES):
        used = min(LANES, guesses - done)
        _guess_hands(rules, deal, seat, count, block, chance)
        lanes.shuffle_hand(block, seat, size, chance)
        for choice in range(len(choices)):
            if picking:
                _bring_to_front(own, size, choices[choice])
            else:
                spare[0] = deal
                _finish_turn(rules, after, choices[choice], chance)
                sums[choice, TAKES] += used * after["takes"][seat]
            _lay_rows(rules, after, block)
            for turn in range(size):
                lanes.play_turn(rules, block, turn)
                if picking and not turn:
                    sums[choice, TAKES] += _count_takes(block["score"][seat], used)
            _add_up(rules, deal, after, seat, block["score"], used, sums[choice])


@part
def _guess_hands(rules: Record, deal: Record, seat: int, count: int, block: Record, chance: Chance) -> None:
    """Fill the other hands, each in the order in which it will be played."""
    size, due, hidden, jokers = int(deal["hand_size"][seat]), 0, 0, 0
    for other in range(rules["players"]):
        due += deal["joker_due"][other] and other != seat
        for place in range(size if other != seat else 0):
            hidden += deal["place"][deal["hand"][other, place]] < IN_HAND
    if due:
        _fill_packs(deal, seat, _UNSEEN, block)  # which puts the jokers first again
        while jokers < count and block["cards"][0, jokers] <= rules["jokers"]:
            jokers += 1
        lanes.draw_cards(rules, block, lanes.FROM_START, due, jokers, chance)
    lanes.draw_cards(rules, block, due, hidden, count, chance)
    joker, drawn = 0, due
    for other in range(rules["players"]):
        hand, before = block["hands"][other], drawn
        for place in range(size if other != seat else 0):
            if deal["place"][deal["hand"][other, place]] >= IN_HAND:
                lanes.lay_card(rules, deal["hand"][other, place], hand[place])
            elif not place and deal["joker_due"][other]:
                lanes.copy_card(block["drawn"][joker], hand[place])
                joker += 1
            else:
                lanes.copy_card(block["drawn"][drawn], hand[place])
                drawn += 1
        if other != seat and drawn - before < size:
            lanes.shuffle_hand(block, other, size, chance)


@part
def _bring_to_front(cards: Array, count: int, card: int) -> None:
    """The rest stay in a random order, and nearly the same one for each choice."""
    for place in range(1, count):
        lanes.swap_cards(load(cards[place, lanes.CARD]) == every(card), cards[0], cards[place])


@part
def _lay_rows(rules: Record, deal: Record, block: Record) -> None:
    lanes.reset_scores(rules, block)
    for row in range(rules["rows"]):
        fields = block["rows"][row]
        store(fields[FIRST], every(deal["row"][row, 0]))
        store(fields[END], every(deal["end"][row]))
        store(fields[TENTHS], every(deal["tenths"][row]))
        store(fields[LENGTH], every(deal["length"][row]))
        store(fields[ROW_BULLS], every(deal["row_bulls"][row]))


@kernel
def _after_drafting(
    rules: Record,
    deal: Record,
    seat: int,
    choices: Array,
    guesses: int,
    block: Record,
    chance: Chance,
    sums: Array,
) -> None:
    """The rest of the draft is random too."""
    count, drawn, size = _fill_packs(deal, seat, _ON_OFFER, block), block["drawn"], rules["hand_size"]
    for done in range(0, guesses, LANES):
        lanes.draw_cards(rules, block, lanes.FROM_START, count, count, chance)
        start = chance[0]  # the same luck for each choice
        for choice in range(len(choices)):
            _bring_to_front(drawn, count, choices[choice])
            chance[0], given = start, 0
            for step in range(rules["players"]):
                other = (seat + step) % rules["players"]
                for place in range(size):
                    if place < deal["hand_size"][other]:
                        lanes.lay_card(rules, deal["hand"][other, place], block["hands"][other, place])
                    else:
                        lanes.copy_card(drawn[given], block["hands"][other, place])
                        given += 1
                lanes.shuffle_hand(block, other, size, chance)
            for row in range(rules["rows"]):
                lanes.open_row(block, row, drawn[given + row])
            lanes.reset_scores(rules, block)
            for turn in range(size):
                lanes.play_turn(rules, block, turn)
            _add_up(rules, deal, deal, seat, block["score"], min(LANES, guesses - done), sums[choice])


@part
def _add_up(
    rules: Record, before: Record, after: Record, seat: int, scores: Array, used: int, sums: Array
) -> None:
    """Add what was sure between two states of a deal, and the lanes' `scores` from then on."""
    for other in range(rules["players"]):
        total, squares = _sum_scores(scores[other], used)
        sure = int(after["score"][other] - before["score"][other])
        sums[OWN if other == seat else OTHERS] += total + used * sure
        sums[SQUARES] += squares + sure * (2 * total + used * sure) if other == seat else 0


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
def with_growing_hands(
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
    """Slower, for any decision where taken cards go back into a hand."""
    count, unknown, after = _fill_packs(deal, seat, _UNSEEN, tables["block"]), 0, spare[0]
    for other in range(rules["players"]):
        for place in range(deal["hand_size"][other]):
            unknown += deal["hand"][other, place] == 0
    for done in range(0, guesses, LANES):
        used = min(LANES, guesses - done)
        lanes.draw_cards(rules, tables["block"], lanes.FROM_START, unknown, count, chance)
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
            _add_up(rules, deal, after, seat, tables["points"], used, sums[choice])


@part
def _finish_turn(rules: Record, deal: Record, choice: int, chance: Chance) -> None:
    for seat in range(rules["players"]):
        deal["goal"][seat] = NO_RACE  # as in the lanes, where a deal is always played to its end
    decide(rules, deal, choice)
    while deal["decision"] == ROW:
        decide(rules, deal, usual_row(rules, deal))
    while deal["decision"] == KEEP:  # where cards are kept, only a turn's lowest card chooses a row
        first = first_keepable(deal)
        decide(rules, deal, deal["taken"][first + below(chance, deal["taken_count"] - first)])
    for seat in range(rules["players"] if deal["decision"] == OVER else 0):
        deal["score"][seat] -= rules["hand_weight"] * hand_bulls(rules, deal, seat)  # the lanes count hands


@part
def _fill_packs(deal: Record, seat: int, place: int, block: Record) -> int:
    """Give each lane the cards in that place, but for the seat's own, and return their number."""
    hand, held, count = deal["hand"][seat], 0, 0
    for card in range(1, CARDS):
        if held < deal["hand_size"][seat] and hand[held] == card:
            held += 1
        elif deal["place"][card] == place:
            for lane in range(LANES):
                block["cards"][lane, count] = card
            count += 1
    return count
