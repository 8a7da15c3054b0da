"""Deals of Hornochsen! played to their end in compiled code."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from bullheads.bots.search import Scores
from bullheads.compiled.chance import Chance, bits, seeded
from bullheads.compiled.compiling import kernel
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.hornochsen.bots import habits
from bullheads.games.hornochsen.bots.habits import CARD, ROW, Floats, choose, list_options
from bullheads.games.hornochsen.bots.state import (
    Numbers,
    copy,
    deal_out,
    final_score,
    make_move,
    packed,
    packed_move,
)
from bullheads.games.hornochsen.rules.view import HornochsenView


def play_outs(
    view: View, moves: Sequence[Move], guesses: int, rng: Random, *, at_random: bool
) -> Sequence[Sequence[Scores]]:
    """Everyone plays on at random, or else by the learnt habits."""
    view, players = HornochsenView.of(view), view.rules.players
    weights = habits.no_habits() if at_random else habits.learnt(players)
    known, unseen = packed(view), np.array(view.unseen, np.int16)
    tried = np.array([packed_move(view, move) for move in moves], np.int64)
    scores = np.zeros((len(moves), guesses, players), np.int16)
    chances = np.array([seeded(rng.getrandbits(64))] * 2)
    states = np.array([known] * 3)
    _play_outs(states, unseen, tried, weights, habits.new_options(), chances, scores)
    return scores.tolist()


@kernel
def _play_outs(
    states: Numbers,
    unseen: Numbers,
    moves: NDArray[np.int64],
    weights: Floats,
    options: Floats,
    chances: Chance,
    scores: Numbers,
) -> None:
    known, guessed, state, dealing, playing = states[0], states[1], states[2], chances[0], chances[1]
    for guess in range(scores.shape[1]):
        copy(known, guessed)
        deal_out(guessed, unseen, dealing)
        luck = bits(dealing)
        for index in range(len(moves)):
            copy(guessed, state)
            playing[0], card, row = luck, moves[index, 0], moves[index, 1]
            while not make_move(state, card, row):
                chosen = choose(options, list_options(state, options), weights, playing)
                card, row = np.int64(options[chosen, CARD]), np.int64(options[chosen, ROW])
            for seat in range(scores.shape[2]):
                scores[index, guess, seat] = final_score(state, seat)
