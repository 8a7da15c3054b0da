"""Guesses at a deal, played on in compiled code by players who weigh the risk that others come between."""

from collections.abc import Sequence
from functools import cache
from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullheads.compiled.arrays import copy
from bullheads.compiled.chance import Chance, below, seeded, uniform
from bullheads.compiled.compiling import inlined, kernel, part
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.tanz.bots.state import (
    BUY,
    CLEARED,
    COST,
    COUNT,
    COW_AT,
    HAND,
    HELD,
    KEEP,
    KEEPER,
    LAST,
    LENGTH,
    LONGEST,
    MAY_BUY,
    NUMBER,
    ON_OFFER,
    OVER,
    OWED,
    PICK,
    PICKS,
    PLAY,
    PLAYERS,
    ROWS,
    SCORE,
    SIZE,
    TO_DRAW,
    TO_KEEP,
    TURN,
    Numbers,
    make_move,
    packed,
    packed_move,
    row_for,
    shows,
)
from bullheads.games.tanz.rules.turn import HIGHEST, MOST_BOUGHT, MOST_HELD
from bullheads.games.tanz.rules.view import TanzView

Reals: TypeAlias = NDArray[np.float64]

TO_THE_END = 10_000  # turns

# The players' habits, in points. Each was set by trying other values at one seat.
_WHIM = 1.5  # by which a tile may seem better or worse than it is
_TOO_DEAR = 3.0  # above which they would rather buy
_PER_GAP, _PER_CLEARING = 0.015, 0.5
_FULL_RELIEF = 8.0  # the score from which a cow is taken to give all that a space shows
_WHIMS = 256  # drawn for each guess, so that all moves meet the same

# What the rest of a deal adds to a score, beside what it adds to everyone's. Fitted to whole play-outs.
_BY_HAND_SIZE = np.array([0, 1.4, 1.7, 1.8, 1.3, 0.6, 0, -0.7, -1.1, -1.7])
# Cows take nothing off 0, so the first points cost less than they seem to: by this share, over the players.
_FIRST_POINTS, _RELIEF = 10, 1.4


def scores_after(
    turns: int, view: View, moves: Sequence[Move], guesses: int, seed: int, *, at_random: bool = False
) -> Reals:
    """By move, guess and seat. Where the deal goes on, they allow for who is better placed in it."""
    view = TanzView.of(view)
    known, players = packed(view), view.rules.players
    ends = np.zeros((len(moves), guesses, players))
    _play_outs(
        known,
        np.array(view.unseen, np.int16),
        moves[0].seat,
        np.array([packed_move(move) for move in moves], np.int64),
        view.turn + turns,
        _risks(players),
        at_random,
        seeded(seed),
        np.zeros(_WHIMS),
        known.copy(),
        known.copy(),
        ends,
    )
    return ends


@cache
def _risks(players: int) -> Reals:
    """What a tile can expect to cost, by picks each, row number, tiles in that row and numbers in between."""
    risks, share = np.zeros((3, ROWS + 1, LONGEST + 1, HIGHEST)), np.arange(HIGHEST) / HIGHEST
    for picks in (1, 2):
        others = picks * (players - 1)
        for between in range(min(others + 1, LONGEST)):
            chance = comb(others, between) * share**between * (1 - share) ** (others - between)
            risks[picks, :, : LONGEST - between] += COST[:, between:, None] * chance
    return risks


@kernel
def _play_outs(
    known: Numbers,
    unseen: Numbers,
    seat: int,
    moves: NDArray[np.int64],
    horizon: int,
    risks: Reals,
    at_random: bool,
    chance: Chance,
    whims: Reals,
    guessed: Numbers,
    state: Numbers,
    ends: Reals,
) -> None:
    for guess in range(ends.shape[1]):
        copy(known, guessed)
        _deal_out(guessed, unseen, chance)
        for place in range(_WHIMS):
            whims[place] = _WHIM * uniform(chance)
        for index in range(len(moves)):
            copy(guessed, state)
            mover, kind, value = seat, moves[index, 0], moves[index, 1]
            while True:
                make_move(state, unseen, mover, kind, value)
                if state[COUNT, OVER] or state[COUNT, TURN] >= horizon:
                    break
                mover = _next_to_move(state)
                kind, value = _habitual_move(state, mover, risks, whims, at_random)
            for each in range(ends.shape[2]):
                ends[index, guess, each] = _outlook(state, each)


@inlined
def _outlook(state: Numbers, seat: int) -> float:
    score: float = state[SCORE, seat]
    if state[COUNT, OVER]:
        return score
    relief: float = _RELIEF / state[COUNT, PLAYERS] * min(score, _FIRST_POINTS)
    return score - relief + float(_BY_HAND_SIZE[state[HELD, seat]])


@part
def _deal_out(state: Numbers, unseen: Numbers, chance: Chance) -> None:
    """Shuffle the unseen tiles, and fill the hands from their end. The rest are the draw pile."""
    for place in range(len(unseen)):
        other = below(chance, place + 1)
        unseen[place], unseen[other] = unseen[other], unseen[place]
    left = len(unseen)
    for seat in range(state[COUNT, PLAYERS]):
        for place in range(state[HELD, seat]):
            if not state[HAND + seat, place]:
                left -= 1
                state[HAND + seat, place] = unseen[left]


@inlined
def _next_to_move(state: Numbers) -> int:
    if state[COUNT, TO_KEEP]:
        return int(state[COUNT, KEEPER])
    seat = 0
    while not state[OWED, seat]:
        seat += 1
    return seat


@inlined
def _habitual_move(state: Numbers, seat: int, risks: Reals, whims: Reals, at_random: bool) -> tuple[int, int]:
    """Play or keep the tile that looks cheapest, or buy if none is cheap. It sees no other seat's tiles."""
    keeping = state[COUNT, TO_KEEP] > 0
    line, count = (CLEARED, state[COUNT, ON_OFFER]) if keeping else (HAND + seat, state[HELD, seat])
    weight = -min(state[SCORE, seat] / _FULL_RELIEF, 1.0) if shows(state, COW_AT) else 1.0
    picked_row = row_for(state, state[PICK, seat]) if state[PICK, seat] and not keeping else -1
    best, least, its_risk = 0, np.inf, 0.0
    for place in range(count):
        tile = state[line, place]
        row = row_for(state, tile)
        number, size, last = state[NUMBER, row], state[SIZE, row] + (row == picked_row), state[LAST, row]
        gap = tile - 1 - last * (last < tile)
        risk = weight * risks[state[COUNT, PICKS], number, size, gap]
        felt = whims[(tile + (HIGHEST + 2) * state[COUNT, TURN]) % _WHIMS]
        if not at_random:
            felt += risk + _PER_GAP * gap + _PER_CLEARING * (size + 1 == LENGTH[number])
        if felt < least:
            best, least, its_risk = tile, felt, risk
    if keeping:
        return KEEP, best
    bought = min(MOST_BOUGHT, MOST_HELD - count, state[COUNT, TO_DRAW])
    if bought and state[MAY_BUY, seat] and its_risk > _TOO_DEAR and not at_random:
        return BUY, bought
    return PLAY, best
