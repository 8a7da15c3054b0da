"""Play-outs a second inside a search, on one core: whole four-player deals, from their first turn."""

import time
from random import Random

from bullheads import Game
from bullheads.compiled.chance import seeded
from bullheads.games.rows.rules.variants import EDITIONS
from bullheads.games.rows.sim.playouts import play_outs

SECONDS = 3
GUESSES = 2000

for variant in EDITIONS:
    rng, chance = Random(1), seeded(1)
    views = [Game.new(variant, 4).deal(rng).view(0) for _ in range(20)]
    play_outs(views[0], 1, chance)  # which compiles
    began, played = time.perf_counter(), 0
    while (seconds := time.perf_counter() - began) < SECONDS:
        played += GUESSES * len(play_outs(rng.choice(views), GUESSES, chance))
    print(f"{variant}: {played / seconds / 1e6:.2f} million play-outs a second")
