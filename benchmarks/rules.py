"""How many four-player deals a second the Python rules play, with random moves on one core.

python benchmarks/rules.py [VARIANT ...]
"""

import argparse
import time
from collections.abc import Callable, Sequence
from random import Random
from statistics import median
from typing import TypeAlias

from bullheads import Game, Move

MovesOf: TypeAlias = Callable[[Game, int], Sequence[Move]]

ROUNDS, SECONDS = 5, 1.0
WAYS: dict[str, MovesOf] = {
    "from `game.legal_moves`": Game.legal_moves,
    "from a view for each move": lambda game, seat: game.view(seat).legal_moves,
}


def speed(variant: str, moves_of: MovesOf, rng: Random) -> float:
    new, deals, start = Game.new(variant, 4, deals=1), 0, time.process_time()
    while (seconds := time.process_time() - start) < SECONDS:
        game = new.deal(rng)
        while not game.finished:
            game = game.play(rng.choice(moves_of(game, game.waiting_for[0])))
        deals += 1
    return deals / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("variants", nargs="*", default=["classic"])
    for variant in parser.parse_args().variants:
        for way, moves_of in WAYS.items():
            speeds = [speed(variant, moves_of, Random(seed)) for seed in range(ROUNDS)]
            print(f"{variant}, {way}: {median(speeds):,.0f} ({min(speeds):,.0f} to {max(speeds):,.0f})")


if __name__ == "__main__":
    main()
