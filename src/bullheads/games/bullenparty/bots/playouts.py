"""Playing Bullenparty on from a view, to the end of the round or of the deal."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from bullheads.bots.search import Scores
from bullheads.compiled.arrays import copy
from bullheads.compiled.chance import Chance, seeded
from bullheads.compiled.compiling import kernel, part
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.bullenparty.bots.habits import habitual_move, stack_by_plan
from bullheads.games.bullenparty.bots.prospects import BULL, Prospects, prospects_for
from bullheads.games.bullenparty.bots.table import (
    COUNT,
    DECISION,
    DRAW,
    HAND,
    LAST_ROUND,
    PLAYERS,
    RESHUFFLE,
    STACKING,
    TRIAL,
    Numbers,
    begin_round,
    make_move,
    next_seat,
    packed,
    packed_move,
    pop,
    push,
    shuffle,
    sort_in,
)
from bullheads.games.bullenparty.rules.view import PartyView


def play_outs(
    view: View, moves: Sequence[Move], guesses: int, rng: Random, *, to_the_end: bool, foresight: bool
) -> Sequence[Sequence[Scores]]:
    """One that stops with the round adds the seats' prospects. Without foresight, nobody has any."""
    view, seat = PartyView.of(view), moves[0].seat
    known, prospects = with_unseen(view), prospects_for(view.rules.players)
    sizes = np.array([*view.hand_sizes, view.draw_size], np.int32)
    sizes[seat] = len(view.hand)
    tried = np.array([(seat, *packed_move(view, move)) for move in moves], np.int64)
    scores = np.zeros((len(moves), guesses, view.rules.players), np.int32)
    prospects, chance = prospects if foresight else np.zeros_like(prospects), seeded(rng.getrandbits(64))
    _play_outs(known, sizes, tried, prospects, to_the_end, chance, known.copy(), known.copy(), scores)
    found: list[list[Scores]] = (scores / BULL).tolist()
    return found


def with_unseen(view: PartyView) -> Numbers:
    state, unseen = packed(view), view.unseen
    state[TRIAL, : len(unseen) + 1] = len(unseen), *unseen
    return state


@kernel
def _play_outs(
    known: Numbers,
    sizes: Numbers,
    moves: NDArray[np.int64],
    prospects: Prospects,
    to_the_end: bool,
    chance: Chance,
    guessed: Numbers,
    state: Numbers,
    scores: Numbers,
) -> None:
    for guess in range(scores.shape[1]):
        copy(known, guessed)
        deal_out(guessed, sizes, chance)
        luck = chance[0]
        for index in range(len(moves)):
            copy(guessed, state)
            chance[0] = luck  # so that the others bid alike against each move
            make_move(state, moves[index, 0], moves[index, 1], moves[index, 2])
            play_round(state, prospects, chance, scores[index, guess])
            while to_the_end and not state[COUNT, LAST_ROUND]:
                begin_round(state)
                play_round(state, prospects, chance, scores[index, guess])


@part
def deal_out(state: Numbers, sizes: Numbers, chance: Chance) -> None:
    """Fill the hands and then the draw pile to these sizes, from the unseen cards in the line TRIAL."""
    shuffle(state, TRIAL, chance)
    for seat in range(state[COUNT, PLAYERS]):
        while state[HAND + seat, 0] < sizes[seat]:
            sort_in(state, HAND + seat, pop(state, TRIAL))
    shuffle(state, DRAW, chance)
    while state[DRAW, 0] < sizes[-1]:
        push(state, DRAW, pop(state, TRIAL))
    shuffle(state, RESHUFFLE, chance)


@part
def play_round(state: Numbers, prospects: Prospects, chance: Chance, expected: Numbers) -> None:
    """To the end of its stacking, at which it notes the final score that each seat expects."""
    while state[COUNT, DECISION] != STACKING:
        seat = next_seat(state)
        card, place = habitual_move(state, seat, prospects, chance)
        make_move(state, seat, card, place)
    for seat in range(state[COUNT, PLAYERS]):
        expected[seat] = stack_by_plan(state, seat, prospects)
