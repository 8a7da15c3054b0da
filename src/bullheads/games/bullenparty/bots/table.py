"""The rules of Bullenparty in compiled code, for searches. Tests hold them to the others move for move."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullheads.compiled.chance import Chance, below
from bullheads.compiled.compiling import number, part
from bullheads.engine.cards import Cards
from bullheads.engine.moves import Move
from bullheads.games.bullenparty.rules.pieces import FULL_ROW, HAND_SIZE, LETTERS, OPENING_CARDS, ZERO
from bullheads.games.bullenparty.rules.view import PartyView
from bullheads.games.prime_deck import DECK, HIGHEST

Numbers: TypeAlias = NDArray[np.int32]

# A state is an array of lines. These are lists: first their length, and last the item to be used next.
# Each seat or place has its own of the first four.
HAND, TOPS, RICHES, ROW, DRAW = map(number, range(0, 5 * len(LETTERS), len(LETTERS)))
RESHUFFLE, SPARE, ORDER, TRIAL = (number(DRAW + line) for line in range(1, 5))
# These go by card, by place, by seat (the next five), and by the names below. The last two are for thinking.
DISCARDED, PRIZE, BID, LETTER, OUT, WON, MAIN, COUNT, GAIN, ROLE = (number(TRIAL + n) for n in range(1, 11))
PLAYERS, DECISION, TURNED, LAST_ROUND = map(number, range(4))
BIDDING, TAKING, ADDING, STACKING = range(4)
NONE = number(-1)  # as a bid that is yet to be made, a new stack, or a seat

BULLS = np.array([0, *map(DECK.bulls, DECK.cards)], np.int32)


def packed(view: PartyView) -> Numbers:
    """The state, without the cards that the view does not show. Laid cards are on their stacks."""
    state = np.zeros((ROLE + 1, HIGHEST + 1), np.int32)

    def fill(line: int, items: Cards) -> None:
        state[line, : len(items) + 1] = len(items), *items

    for seat, bid in enumerate(view.bids):
        fill(HAND + seat, view.hand if seat == view.seat else view.known[seat])
        fill(TOPS + seat, tuple(stack[-1] for stack in view.stacks_of(seat)))
        fill(RICHES + seat, tuple(map(DECK.bulls, view.stacks_of(seat))))
        out, won = seat not in view.in_round, sum(view.bull_cards[seat])
        state[BID : WON + 1, seat] = NONE if bid is None else bid, LETTERS.index(view.zeros[seat]), out, won
    for row, prize in zip(view.rows, view.prizes, strict=True):
        fill(ROW + view.opening.index(row[0]), row)
        state[PRIZE, view.opening.index(row[0])] = prize
    fill(DRAW, view.reshuffled)
    fill(RESHUFFLE, DECK.cards)
    fill(SPARE, view.spare_bull_cards[::-1])
    fill(ORDER, view.order[::-1])
    state[DISCARDED, np.array(view.discards, int)] = 1
    decision = ("bid", "take", "add", "stack").index(view.decision)
    state[COUNT, : LAST_ROUND + 1] = view.rules.players, decision, view.turned or 0, view.last_round
    return state


def packed_move(view: PartyView, move: Move) -> tuple[int, int]:
    """Its card, and the place of its row or stack."""
    if move.kind in ("take", "add"):
        return 0, view.opening.index(move.value)
    tops = [stack[-1] for stack in view.stacks_of(move.seat)]
    return int(move.value), NONE if move.on is None else tops.index(move.on) + 1


@part
def push(state: Numbers, line: int, item: int) -> None:
    state[line, 0] += 1
    state[line, state[line, 0]] = item


@part
def pop(state: Numbers, line: int) -> int:
    state[line, 0] -= 1
    return number_at(state, line, state[line, 0] + 1)


@part
def number_at(state: Numbers, line: int, place: int) -> int:
    return np.int64(state[line, place])  # type: ignore[return-value]


@part
def sort_in(state: Numbers, line: int, card: int) -> None:
    place = state[line, 0] = state[line, 0] + 1
    while place > 1 and state[line, place - 1] > card:
        state[line, place] = state[line, place - 1]
        place -= 1
    state[line, place] = card


@part
def _remove(state: Numbers, line: int, card: int) -> None:
    """From a sorted list."""
    state[line, 0] -= 1
    for place in range(1, state[line, 0] + 1):
        if state[line, place] >= card:
            state[line, place] = state[line, place + 1]


@part
def shuffle(state: Numbers, line: int, chance: Chance) -> None:
    for place in range(1, state[line, 0] + 1):
        other = 1 + below(chance, place)
        state[line, place], state[line, other] = state[line, other], state[line, place]


@part
def next_seat(state: Numbers) -> int:
    """One that owes a move, or NONE once all have stacked."""
    if state[ORDER, 0]:
        return number_at(state, ORDER, state[ORDER, 0])
    for seat in range(state[COUNT, PLAYERS]):
        if state[COUNT, DECISION] == BIDDING:
            if state[BID, seat] == NONE:
                return seat
        elif state[HAND + seat, 0] > (0 if state[COUNT, LAST_ROUND] else HAND_SIZE):
            return seat
    return NONE


@part
def make_move(state: Numbers, seat: int, card: int, place: int) -> None:
    decision = state[COUNT, DECISION]
    if decision == STACKING:
        stack(state, seat, card, place)
        return
    if decision == BIDDING:
        state[BID, seat] = card
        if next_seat(state) != NONE:
            return
        _show_bids(state)
    elif decision == TAKING:
        _take(state, pop(state, ORDER), place)
    else:
        pop(state, ORDER)
        push(state, ROW + place, number_at(state, COUNT, TURNED))
        state[COUNT, TURNED] = 0
        if state[ROW + place, 0] == FULL_ROW and state[SPARE, 0]:
            state[PRIZE, place] = pop(state, SPARE)
    _serve(state)


@part
def stack(state: Numbers, seat: int, card: int, place: int) -> None:
    _remove(state, HAND + seat, card)
    if place == NONE:
        place = state[TOPS + seat, 0] = state[RICHES + seat, 0] = state[TOPS + seat, 0] + 1
        state[RICHES + seat, place] = 0
    state[TOPS + seat, place] = card
    state[RICHES + seat, place] += BULLS[card]


@part
def _show_bids(state: Numbers) -> None:
    """Seats are sorted by keys that end in their number, with the first to be served last."""
    for seat in range(state[COUNT, PLAYERS]):
        if not state[OUT, seat]:
            bid = number_at(state, BID, seat)
            if bid != ZERO:
                _remove(state, HAND + seat, bid)
                state[DISCARDED, bid] = 1
            sort_in(state, ORDER, seat - 10 * (bid if bid != ZERO else HIGHEST + 1 + state[LETTER, seat]))
    for place in range(1, state[ORDER, 0] + 1):
        state[ORDER, place] %= 10


@part
def _take(state: Numbers, seat: int, place: int) -> None:
    while state[ROW + place, 0]:
        sort_in(state, HAND + seat, pop(state, ROW + place))
    state[WON, seat] += state[PRIZE, place]
    state[PRIZE, place], state[OUT, seat] = 0, 1


@part
def _serve(state: Numbers) -> None:
    while state[ORDER, 0]:
        if state[BID, next_seat(state)] != ZERO:
            state[COUNT, DECISION] = TAKING
            return
        if zero_works(state):
            state[COUNT, DECISION], state[COUNT, TURNED] = ADDING, _drawn(state)
            return
        pop(state, ORDER)
    state[COUNT, DECISION] = STACKING
    for seat in range(state[COUNT, PLAYERS]):
        if not state[OUT, seat]:
            state[COUNT, DECISION], state[BID, seat] = BIDDING, NONE


@part
def zero_works(state: Numbers) -> bool:
    row_open, cards = False, state[DRAW, 0]
    for place in range(state[COUNT, PLAYERS]):
        row_open |= 0 < state[ROW + place, 0] < FULL_ROW
    for card in range(0 if cards else HIGHEST + 1):
        cards += state[DISCARDED, card]
    return row_open and cards > 0


@part
def _drawn(state: Numbers) -> int:
    if not state[DRAW, 0]:
        for place in range(1, state[RESHUFFLE, 0] + 1):
            card = number_at(state, RESHUFFLE, place)
            if state[DISCARDED, card]:
                state[DISCARDED, card] = 0
                push(state, DRAW, card)
    state[COUNT, LAST_ROUND] |= state[DRAW, 0] == 1
    return pop(state, DRAW)


@part
def begin_round(state: Numbers) -> None:
    state[COUNT, DECISION] = BIDDING
    for seat in range(state[COUNT, PLAYERS]):
        state[BID, seat], state[OUT, seat] = NONE, 0
        for _ in range(OPENING_CARDS):
            push(state, ROW + seat, _drawn(state))
