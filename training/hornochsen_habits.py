"""Learn the habits of `expert` at Hornochsen! by self-play, with plain policy gradients.

python training/hornochsen_habits.py
"""

import argparse
from dataclasses import replace
from random import Random

import numpy as np
from numba import njit

from bullheads import Game
from bullheads.compiled.chance import Chance, seeded
from bullheads.games.hornochsen.bots import habits
from bullheads.games.hornochsen.bots import state as s
from bullheads.games.hornochsen.bots.habits import CARD, FACTS, ROW, SITUATION, Floats
from bullheads.games.hornochsen.rules.setup import HAND_SIZES
from bullheads.games.hornochsen.rules.view import HornochsenView

OPENINGS, DEALS_OF_EACH = 10, 100  # for one step
MOST_MOVES = 160
LARGEST_GAIN = 120.0  # or a few doubled scores would outweigh all the rest
RESOLVE = 2  # play-outs with the learnt weights times this explore less, and play better


@njit
def lead(state: s.Numbers, seat: int) -> float:
    players, everyone = state[s.COUNT, s.PLAYERS], 0
    for other in range(players):
        everyone += s.final_score(state, other)
    own = s.final_score(state, seat)
    return float(own - (everyone - own) / (players - 1))


@njit(fastmath=True)
def gradient_of(
    start: s.Numbers, unseen: s.Numbers, weights: Floats, blank: Floats, chance: Chance
) -> Floats:
    """Each move counts by the lead that its seat gains from then on."""
    gradient, state = np.zeros_like(weights), start.copy()
    options, odds = np.zeros((MOST_MOVES, *blank.shape), np.float32), np.zeros(habits.MOST_OPTIONS)
    for _ in range(DEALS_OF_EACH):
        s.copy(start, state)
        s.deal_out(state, unseen, chance)
        made, over = [(0, 0, 0, 0.0)][:0], False
        while not over:
            offered, seat = options[len(made)], np.int64(state[s.COUNT, s.SEAT])
            count = habits.list_options(state, offered)
            chosen = habits.choose(offered, count, weights, chance)
            made.append((int(seat), count, chosen, lead(state, int(seat))))
            over = s.make_move(state, int(offered[chosen, CARD]), int(offered[chosen, ROW]))
        for step, (seat, count, chosen, before) in enumerate(made):
            gain = max(-LARGEST_GAIN, min(lead(state, seat) - before, LARGEST_GAIN))
            for option in range(count):
                odds[option] = np.exp(np.float64(habits.appeal(options[step], option, weights)))
            total = odds[:count].sum()
            for option in range(count):
                share = np.float32(gain * ((option == chosen) - odds[option] / total))
                situation = int(options[step, option, SITUATION])
                for fact in range(FACTS):
                    gradient[situation, fact] += share * options[step, option, fact]
    return gradient


def trained(weights: Floats, tables: list[int], deals: int, rate: float, rng: Random) -> Floats:
    """By Adam, at a rate that falls to nothing."""
    mean, squares = np.zeros_like(weights), np.zeros_like(weights)
    steps, chance = deals // (OPENINGS * DEALS_OF_EACH), seeded(rng.getrandbits(64))
    for step in range(1, steps + 1):
        gradient = np.zeros_like(weights)
        for _ in range(OPENINGS):
            view = HornochsenView.of(Game.new("hornochsen", rng.choice(tables)).deal(rng).view(0))
            view = replace(view, hand=())
            unseen = np.array(view.unseen, np.int16)
            gradient += gradient_of(s.packed(view), unseen, weights, habits.new_options(), chance)
        mean, squares = 0.8 * mean + 0.2 * gradient, 0.99 * squares + 0.01 * gradient**2
        change = mean / (np.sqrt(squares / (1 - 0.99**step)) + 1)
        weights = (weights + rate * (1 - step / steps) * change).astype(np.float32)
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=600_000, help="at any table, then a quarter at each")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = Random(args.seed)
    common = trained(habits.no_habits(), list(HAND_SIZES), args.deals, 0.3, rng)
    each = {str(size): RESOLVE * trained(common, [size], args.deals // 4, 0.2, rng) for size in HAND_SIZES}
    np.savez_compressed(habits.WEIGHTS_FILE, allow_pickle=False, **each)
