"""Random play of many deals side by side, one in each lane of a vector, with no branches.

It covers the variants in which taken cards never come back, so that the order in which a hand
will be played can be drawn beforehand.
"""

import numpy as np

from bullheads.compiled.chance import Chance, bits
from bullheads.compiled.compiling import number, part
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games.rows.sim.lane_rows import END, FIELDS, FIRST, LENGTH, ROW_BULLS, TENTHS, place_card
from bullheads.games.rows.sim.state import CARDS, MAX_ROWS, Array, Record
from bullheads.games.rows.sim.vectors import LANES, every, load, store

MAX_TURNS = 20
CARD, BULLS = 0, 1
FROM_START = number(0)

BLOCK = np.dtype(
    [
        ("hands", "u1", (MAX_PLAYERS, MAX_TURNS, 2, LANES)),  # in the order of play: card and bulls
        ("rows", "u1", (MAX_ROWS, FIELDS, LANES)),
        ("score", "u1", (MAX_PLAYERS, LANES)),
        ("shown", "u1", (MAX_PLAYERS, 2, LANES)),
        ("drawn", "u1", (CARDS, 2, LANES)),
        ("picks", "u1", LANES),
        ("cards", "u1", (LANES, CARDS)),  # each lane's own pack, from which it draws
    ]
)


@part
def roll(block: Record, count: int, chance: Chance) -> None:
    """A number below `count` in each lane of `picks`."""
    store(block["picks"], every(count))
    roll_each(block, chance)


@part
def roll_each(block: Record, chance: Chance) -> None:
    """Replace each lane of `picks` by a number below it."""
    picks, start = block["picks"], bits(chance)
    low, high = np.uint32(start), np.uint32(start >> np.uint64(32))
    for lane in range(LANES):
        # A 32-bit hash of the lane, since 64-bit products have no vector instruction.
        x = np.uint32(low + np.uint32(lane) * np.uint32(0x9E3779B9))
        x = np.uint32(np.uint32(x ^ (x >> np.uint32(16))) * np.uint32(0x7FEB352D) + high)
        x = np.uint32(np.uint32(x ^ (x >> np.uint32(15))) * np.uint32(0x846CA68B))
        picks[lane] = np.uint32(np.uint32(x >> np.uint32(8)) * np.uint32(picks[lane])) >> np.uint32(24)


@part
def draw_cards(rules: Record, block: Record, first: int, last: int, count: int, chance: Chance) -> None:
    """Fill `drawn[first:last]` from each lane's `cards[first:count]`."""
    cards, drawn, picks = block["cards"], block["drawn"], block["picks"]
    for index in range(first, last):
        roll(block, count - index, chance)
        for lane in range(LANES):
            other = np.uint64(index) + np.uint64(picks[lane])
            card = cards[lane, other]
            cards[lane, other] = cards[lane, index]
            cards[lane, index] = drawn[index, CARD, lane] = card
            drawn[index, BULLS, lane] = rules["bulls"][card]


@part
def copy_card(source: Array, target: Array) -> None:
    store(target[CARD], load(source[CARD]))
    store(target[BULLS], load(source[BULLS]))


@part
def lay_card(rules: Record, card: int, target: Array) -> None:
    store(target[CARD], every(card))
    store(target[BULLS], every(rules["bulls"][card]))


@part
def open_row(block: Record, row: int, card: Array) -> None:
    fields = block["rows"][row]
    store(fields[FIRST], load(card[CARD]))
    store(fields[END], load(card[CARD]))
    store(fields[TENTHS], every(0))
    store(fields[LENGTH], every(1))
    store(fields[ROW_BULLS], load(card[BULLS]))


@part
def swap_cards(mask: Array, one: Array, other: Array) -> None:
    for field in (CARD, BULLS):
        first, second = load(one[field]), load(other[field])
        change = (first ^ second) & mask
        store(one[field], first ^ change)
        store(other[field], second ^ change)


@part
def shuffle_hand(block: Record, seat: int, size: int, chance: Chance) -> None:
    hand = block["hands"][seat]
    for last in range(size - 1, 0, -1):
        roll(block, last + 1, chance)
        picks = load(block["picks"])
        for place in range(last):
            swap_cards(picks == every(place), hand[place], hand[last])


@part
def line_up(rules: Record, block: Record, turn: int) -> None:
    """Fill `shown` with a turn's cards, lowest first."""
    hands, shown = block["hands"], block["shown"]
    for seat in range(rules["players"]):
        copy_card(hands[seat, turn], shown[seat])
        for place in range(seat, 0, -1):
            swap_cards(
                load(shown[place, CARD]) < load(shown[place - 1, CARD]), shown[place], shown[place - 1]
            )


@part
def play_turn(rules: Record, block: Record, turn: int) -> None:
    hands, shown, players = block["hands"], block["shown"], rules["players"]
    line_up(rules, block, turn)
    for place in range(players):
        card, bulls = load(shown[place, CARD]), load(shown[place, BULLS])
        taken = place_card(rules, block["rows"], card, bulls, place == 0)
        for seat in range(players):
            score = block["score"][seat]
            store(score, load(score) + (taken & (load(hands[seat, turn, CARD]) == card)))


@part
def reset_scores(rules: Record, block: Record) -> None:
    for seat in range(rules["players"]):
        store(block["score"][seat], every(0))
