"""Tanz der Hornochsen in compiled code, for searches. Tests hold it to the rules move for move.

It keeps no order of seats, so an open turn is like any other.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullheads.compiled.compiling import inlined, part
from bullheads.engine.cards import Card
from bullheads.engine.moves import Move
from bullheads.games.tanz.rules.board import COW, DOUBLE, ROWS_IN_PLAY, SPACES, Symbol
from bullheads.games.tanz.rules.setup import TANZ
from bullheads.games.tanz.rules.turn import END, HAND_SIZE, MOST_HELD, MOST_KEPT, Shown, most_to_keep
from bullheads.games.tanz.rules.view import TanzView

Numbers: TypeAlias = NDArray[np.int16]

SEATS, ROWS, LONGEST = TANZ.most_players, len(SPACES), max(map(len, SPACES.values()))
# A state is an array of these lines: three by row, five by seat, two by shown tile, the tiles to keep from,
# counts, and then the tiles of each row and of each hand. The shown tiles lie with the lowest last.
NUMBER, SIZE, LAST, HELD, SCORE, OWED, MAY_BUY, PICK, SHOWN, OWNER, CLEARED, COUNT, ROW = range(13)
HAND = ROW + ROWS_IN_PLAY
PLAYERS, TURN, PICKS, TO_PICK, TO_PLACE, TO_DRAW, OPENED_LAST, KEEPER, TO_KEEP, ON_OFFER, OVER = range(11)
KINDS = ("play", "buy", "keep", "done")
PLAY, BUY, KEEP, DONE = range(len(KINDS))


def _place_of(symbol: Symbol) -> Numbers:
    """By row number, or 0 in a row that has none."""
    return np.array([0, *(row.index(symbol) if symbol in row else 0 for row in SPACES.values())], np.int16)


LENGTH = np.array([0, *map(len, SPACES.values())], np.int16)
COST = np.zeros((ROWS + 1, LONGEST), np.int16)
for _number, _spaces in SPACES.items():
    COST[_number, : len(_spaces)] = [space if isinstance(space, int) else 0 for space in _spaces]
COW_AT, _DOUBLE_AT = _place_of(COW), _place_of(DOUBLE)


def packed(view: TanzView) -> Numbers:
    """The state before the others' secret picks. A tile that the view does not show is 0."""
    state, turn = np.zeros((HAND + SEATS, 2 * SEATS), np.int16), view.this_turn

    def fill(line: int, *numbers: Card) -> None:
        state[line, : len(numbers)] = numbers

    shown = sorted([*turn.shown, *(Shown(tile, view.seat or 0) for tile in view.picks)], reverse=True)
    for row, (number, tiles) in enumerate(zip(view.board.numbers, view.rows, strict=True)):
        state[NUMBER : LAST + 1, row] = number, len(tiles), tiles[-1]
        fill(ROW + row, *tiles)
    for seat, size in enumerate(view.hand_sizes):
        own, picked = seat == view.seat, [tile for tile, owner in shown if owner == seat]
        held = size - len(view.picks) * own
        owed = min(turn.picks - len(picked), held) if view.decision == "play" else 0
        may_buy = view.may_buy if own else not (picked or turn.bought[seat])
        state[HELD : PICK + 1, seat] = held, view.scores[seat], owed, may_buy, picked[0] if picked else 0
        fill(HAND + seat, *(tile for tile in (view.hand if own else view.known[seat]) if tile not in picked))
    fill(SHOWN, *(tile for tile, _ in shown))
    fill(OWNER, *(seat for _, seat in shown))
    fill(CLEARED, *turn.cleared)
    keeper = view.waiting_for[0] if turn.cleared else 0
    to_keep = most_to_keep(view.hand_sizes[keeper], len(turn.kept)) if turn.cleared else 0
    picking = (view.rules.players, view.turn, turn.picks, state[OWED].sum(), len(shown), view.draw_size)
    fill(COUNT, *picking, view.board.opened_last, keeper, to_keep, len(turn.cleared))
    return state


def packed_move(move: Move) -> tuple[int, int]:
    return KINDS.index(move.kind), int(move.value)


@part
def make_move(state: Numbers, draw: Numbers, seat: int, kind: int, value: int) -> None:
    """And all that follows from it. Tiles are drawn from the end of the first `TO_DRAW` in `draw`."""
    state[MAY_BUY, seat] = 0
    if kind == BUY:
        _draw(state, draw, seat, value)
        state[SCORE, seat] += value
        owed = min(state[COUNT, PICKS], state[HELD, seat])
        state[COUNT, TO_PICK] += owed - state[OWED, seat]
        state[OWED, seat] = owed
    elif kind == PLAY:
        _pick(state, seat, value)
    elif kind == KEEP:
        _remove(state, CLEARED, state[COUNT, ON_OFFER], value)
        state[COUNT, ON_OFFER] -= 1
        state[COUNT, TO_KEEP] -= 1
        _add(state, seat, value)
    else:
        state[COUNT, TO_KEEP] = 0
    while not (state[COUNT, TO_PICK] or state[COUNT, TO_KEEP] or state[COUNT, OVER]):
        if state[COUNT, TO_PLACE]:
            state[COUNT, TO_PLACE] -= 1
            _place(state, state[OWNER, state[COUNT, TO_PLACE]], state[SHOWN, state[COUNT, TO_PLACE]])
        else:
            _end_turn(state, draw)


@inlined
def row_for(state: Numbers, tile: int) -> int:
    """The row whose end is fewest steps below the tile, counting on from the highest tile to the lowest."""
    nearest = 1 << 12
    for row in range(ROWS_IN_PLAY):
        nearest = min(nearest, ((tile - state[LAST, row]) & 127) * ROWS_IN_PLAY + row)
    return nearest % ROWS_IN_PLAY


@inlined
def shows(state: Numbers, place_of: Numbers) -> bool:
    found = False
    for row in range(ROWS_IN_PLAY):
        found |= state[SIZE, row] <= place_of[state[NUMBER, row]]
    return found


@inlined
def _add(state: Numbers, seat: int, tile: int) -> None:
    state[HAND + seat, state[HELD, seat]] = tile
    state[HELD, seat] += 1


@inlined
def _remove(state: Numbers, line: int, count: int, tile: int) -> None:
    """The last of so many takes its place."""
    for place in range(count):
        if state[line, place] == tile:
            state[line, place] = state[line, count - 1]


@inlined
def _draw(state: Numbers, draw: Numbers, seat: int, count: int) -> None:
    for _ in range(min(count, state[COUNT, TO_DRAW])):
        state[COUNT, TO_DRAW] -= 1
        _add(state, seat, draw[state[COUNT, TO_DRAW]])


@inlined
def _pick(state: Numbers, seat: int, tile: int) -> None:
    _remove(state, HAND + seat, state[HELD, seat], tile)
    state[HELD, seat] -= 1
    state[OWED, seat] -= 1
    state[COUNT, TO_PICK] -= 1
    state[PICK, seat] = tile
    place = state[COUNT, TO_PLACE]
    while place and state[SHOWN, place - 1] < tile:
        state[SHOWN, place], state[OWNER, place] = state[SHOWN, place - 1], state[OWNER, place - 1]
        place -= 1
    state[SHOWN, place], state[OWNER, place] = tile, seat
    state[COUNT, TO_PLACE] += 1


@inlined
def _place(state: Numbers, seat: int, tile: int) -> None:
    row = row_for(state, tile)
    number, size = state[NUMBER, row], state[SIZE, row]
    cost = COST[number, size]
    if cost and shows(state, COW_AT):
        state[SCORE, seat] -= min(cost, state[SCORE, seat])
    else:
        state[SCORE, seat] += cost
    if size + 1 == LENGTH[number]:
        for place in range(size):
            state[CLEARED, place] = state[ROW + row, place]
        state[COUNT, KEEPER], state[COUNT, ON_OFFER] = seat, size
        state[COUNT, TO_KEEP] = min(MOST_KEPT, MOST_HELD - state[HELD, seat])
        size = 0
        _open_row(state, row)
    state[ROW + row, size], state[SIZE, row], state[LAST, row] = tile, size + 1, tile


@inlined
def _open_row(state: Numbers, row: int) -> None:
    state[NUMBER, row], busy = 0, True
    while busy:
        state[COUNT, OPENED_LAST] = state[COUNT, OPENED_LAST] % ROWS + 1
        busy = False
        for other in range(ROWS_IN_PLAY):
            busy |= state[NUMBER, other] == state[COUNT, OPENED_LAST]
    state[NUMBER, row] = state[COUNT, OPENED_LAST]


@inlined
def _end_turn(state: Numbers, draw: Numbers) -> None:
    state[COUNT, TURN] += 1
    state[COUNT, PICKS] = 1 + shows(state, _DOUBLE_AT)
    for seat in range(state[COUNT, PLAYERS]):
        if not state[HELD, seat]:
            _draw(state, draw, seat, HAND_SIZE)
        if state[SCORE, seat] >= END or not state[HELD, seat]:
            state[COUNT, OVER] = 1
        state[OWED, seat] = min(state[COUNT, PICKS], state[HELD, seat])
        state[COUNT, TO_PICK] += state[OWED, seat]
        state[MAY_BUY, seat], state[PICK, seat] = 1, 0
