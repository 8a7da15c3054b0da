"""Fit what Bullenparty's bots expect of a top card and a hand. It takes a few minutes, and needs no PyTorch.

    python training/bullenparty.py

The play-outs' players play by the prospects so far. What a seat gains in a round, with its prospects after
it, is then the lesson for its prospects before it.
"""

import argparse
from pathlib import Path
from random import Random

import numpy as np

from bullheads import Game
from bullheads.compiled.chance import below, seeded
from bullheads.compiled.compiling import part
from bullheads.games.bullenparty.bots.habits import stage
from bullheads.games.bullenparty.bots.playouts import deal_out, play_round, with_unseen
from bullheads.games.bullenparty.bots.prospects import BULL, STAGES, WEIGHTS, features, tabulated
from bullheads.games.bullenparty.bots.table import (
    COUNT,
    HAND,
    LAST_ROUND,
    MAIN,
    RICHES,
    TOPS,
    WON,
    begin_round,
)

MOST_ROUNDS = 10
STAGE, TOP, KEPT, GAIN = 0, 1, slice(2, 7), 7  # the parts of a lesson
STRAY, ONE_IN = 25, 4  # how far and how often a top card is moved, so that poor ones are learnt too
RIDGE = 0.3


@part
def play(state, prospects, chance, expected, lessons):
    """One deal. Lessons are by round and seat."""
    play_round(state, prospects, chance, expected)
    for lesson in lessons:
        if state[COUNT, LAST_ROUND]:
            return
        for seat in range(len(expected)):
            main = state[MAIN, seat]
            if main and not below(chance, ONE_IN):
                moved = state[TOPS + seat, main] + below(chance, 2 * STRAY + 1) - STRAY
                state[TOPS + seat, main] = min(max(moved, 1), 100)
            so_far = state[WON, seat]
            for place in range(1, state[TOPS + seat, 0] + 1):
                so_far += state[RICHES + seat, place] * (1 if place == main else -1)
            lesson[seat, STAGE], lesson[seat, TOP] = stage(state), state[TOPS + seat, main] if main else 0
            for at in range(5):
                lesson[seat, 2 + at] = state[HAND + seat, 1 + at]
            lesson[seat, GAIN] = -BULL * so_far
        begin_round(state)
        play_round(state, prospects, chance, expected)
        for seat in range(len(expected)):
            lesson[seat, GAIN] += expected[seat]


def fitted(players, passes, deals):
    rng, table = Random(players), features()
    views = [Game.new("bullenparty", players).deal(rng).view(0) for _ in range(deals)]
    starts, sizes = [*map(with_unseen, views)], np.array([*views[0].hand_sizes, views[0].draw_size], np.int32)
    weights, chance = np.zeros((STAGES, table.shape[-1])), seeded(players)
    for number in range(passes):
        prospects, scores = tabulated(weights), np.zeros((deals, players), np.int32)
        lessons = np.full((deals, MOST_ROUNDS, players, GAIN + 1), -1)
        for start, expected, each in zip(starts, scores, lessons, strict=True):
            deal_out(state := start.copy(), sizes, chance)
            play(state, prospects, chance, expected, each)
        step = 1 / max(number + 1 - passes // 2, 1)  # the later passes are averaged
        for now in range(STAGES):
            if len(own := lessons[lessons[..., STAGE] == now]):
                top, hand = own[:, TOP, None], own[:, KEPT]
                kept = np.take_along_axis(hand, np.argsort(prospects[now, top, hand] + 1e-3 * hand), 1)[:, 1:]
                seen = table[top, kept].sum(1) + table[top[:, 0], 0]
                errors = own[:, GAIN] / BULL - seen @ weights[now]
                spread = seen.T @ seen + RIDGE * np.eye(seen.shape[1])
                weights[now] += step * np.linalg.solve(spread, seen.T @ errors - RIDGE * weights[now])
    print(f"{players} players score {scores.mean() / BULL:.1f} each.")
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--passes", type=int, default=20)
    parser.add_argument("--deals", type=int, default=2500, help="in each pass")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    asked = parser.parse_args()
    np.savez(
        asked.out, **{str(players): fitted(players, asked.passes, asked.deals) for players in range(2, 6)}
    )
