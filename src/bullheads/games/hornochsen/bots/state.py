"""Hornochsen! in compiled code, for searches. Tests hold it to the rules move for move."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullheads.compiled.chance import Chance, below
from bullheads.compiled.compiling import inlined, part
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.hornochsen.rules.cards import DECK, HIGHEST, PLUS_FIVE, SPECIALS, UNPLAYED, factor
from bullheads.games.hornochsen.rules.rows import ROW_LENGTH, TURN_LENGTH, landing, row_of
from bullheads.games.hornochsen.rules.view import HornochsenView

Numbers: TypeAlias = NDArray[np.int16]

# A state is an array of these lines: two by card, the sorted hands, six by row, four by seat, and counts.
# Rows form a ring by their ends, as a card that is below them all follows the highest.
LANDING, HOLDER, HANDS, END, SIZE, WORTH, LYING, LOWER, HIGHER, HELD, OWN, POINTS, FACTOR, COUNT = range(14)
PLAYERS, SEAT, PLAYED, ROWS, ROWS_LEFT = range(5)
HAND_ROOM = 16  # places in `HANDS` for each seat
NOBODY = -1
# A move is a card and a row. A special's card is minus its bit in `LYING` and `OWN`.
FIVE, TWICE = 1, 2
DONE = 0

CARD_POINTS = np.array([0, *map(DECK.bulls, DECK.cards)], np.int16)
FIVE_POINTS = DECK.bulls(PLUS_FIVE)


def packed(view: HornochsenView) -> Numbers:
    """The state before `deal_out`, with only the holders that the view shows."""
    state = np.zeros((COUNT + 1, HIGHEST + 1), np.int16)
    ring = sorted(range(len(view.rows)), key=lambda row: view.rows[row][-1])
    state[LANDING], state[HOLDER] = landing(view.rows, 0), NOBODY
    for place, row in enumerate(ring):
        cards, lying = view.rows[row], view.row_specials[row]
        neighbours = ring[place - 1], ring[(place + 1) % len(ring)]
        state[END:HELD, row] = cards[-1], len(cards), DECK.bulls(lying + cards), _bits(lying), *neighbours
        state[LANDING, int(cards[-1]) + 1 :] = row
    for seat, (size, taken) in enumerate(zip(view.hand_sizes, view.taken, strict=True)):
        state[HOLDER, np.array(view.hand if seat == view.seat else view.known[seat], np.int16)] = seat
        state[HELD:COUNT, seat] = size, _bits(view.specials[seat]), DECK.bulls(taken), factor(taken)
    counts = (view.rules.players, view.waiting_for[0], view.played, len(view.rows), len(view.rows))
    state[COUNT, : len(counts)] = counts
    return state


def packed_move(view: View, move: Move) -> tuple[int, int]:
    if move.kind == "done":
        return DONE, 0
    card = -_bits((move.value,)) if move.value in SPECIALS else int(move.value)
    return card, row_of(view.rows, move)


def _bits(specials: tuple[object, ...]) -> int:
    return sum(FIVE if special == PLUS_FIVE else TWICE for special in specials)


@part
def deal_out(state: Numbers, unseen: Numbers, chance: Chance) -> None:
    """Fill the hands that lack cards from the unseen ones, and sort them all."""
    left = len(unseen)
    for seat in range(state[COUNT, PLAYERS]):
        missing = state[HELD, seat]
        for card in range(1, HIGHEST + 1):
            missing -= state[HOLDER, card] == seat
        for _ in range(missing):
            drawn = below(chance, left)
            left -= 1
            unseen[drawn], unseen[left] = unseen[left], unseen[drawn]
            state[HOLDER, unseen[left]] = seat
        state[HELD, seat] = 0
    for card in range(1, HIGHEST + 1):
        holder = state[HOLDER, card]
        if holder != NOBODY:
            state[HANDS, holder * HAND_ROOM + state[HELD, holder]] = card
            state[HELD, holder] += 1


@part
def make_move(state: Numbers, card: int, row: int) -> bool:
    """Says whether the deal is over."""
    seat = state[COUNT, SEAT]
    if card > 0:
        _play_number(state, seat, card, row)
    elif card < 0:
        state[OWN, seat] += card
        state[LYING, row] -= card
        state[WORTH, row] += FIVE_POINTS * (card == -FIVE)
    if not state[COUNT, ROWS_LEFT]:
        return True
    state[COUNT, PLAYED] += 1
    if card == DONE or state[COUNT, PLAYED] == TURN_LENGTH or not _can_play(state, seat):
        seat = (seat + 1) % state[COUNT, PLAYERS]
        while not _can_play(state, seat):
            seat = (seat + 1) % state[COUNT, PLAYERS]
        state[COUNT, SEAT], state[COUNT, PLAYED] = seat, 0
    return False


@inlined
def _play_number(state: Numbers, seat: int, card: int, row: int) -> None:
    state[HELD, seat] -= 1
    for place in range(seat * HAND_ROOM, seat * HAND_ROOM + state[HELD, seat]):
        state[HANDS, place] = state[HANDS, place + (state[HANDS, place] >= card)]
    state[WORTH, row] += CARD_POINTS[card]
    lower, higher, takes = state[LOWER, row], state[HIGHER, row], state[SIZE, row] == ROW_LENGTH
    # The numbers that the row no longer accepts pass to the row below.
    number, last = state[END, row], state[END, higher] if takes else card
    while number != last:
        number = number + 1 if number < HIGHEST else 1
        state[LANDING, number] = lower
    state[END, row] = card
    state[SIZE, row] = 0 if takes else state[SIZE, row] + 1
    if takes:
        state[POINTS, seat] += state[WORTH, row]
        state[FACTOR, seat] *= 2 if state[LYING, row] & TWICE else 1
        state[HIGHER, lower], state[LOWER, higher] = higher, lower
        state[COUNT, ROWS_LEFT] -= 1


@inlined
def _can_play(state: Numbers, seat: int) -> bool:
    if state[HELD, seat]:
        return True
    fits = 0
    for row in range(state[COUNT, ROWS] if state[OWN, seat] else 0):
        fits |= state[OWN, seat] & ~state[LYING, row] if state[SIZE, row] else 0
    return fits != 0


@part
def final_score(state: Numbers, seat: int) -> int:
    unplayed = (state[OWN, seat] & FIVE != 0) + (state[OWN, seat] & TWICE != 0)
    return int(state[POINTS, seat] * state[FACTOR, seat] - UNPLAYED * unplayed)


@part
def copy(source: Numbers, target: Numbers) -> None:
    for line in range(source.shape[0]):
        for place in range(source.shape[1]):
            target[line, place] = source[line, place]
