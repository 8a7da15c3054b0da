"""Find by how much to scale the bulls that the networks expect. Run it after training.

    python training/calibrate.py [NETWORK...]

The networks learn from play without search, and a table of searching experts scores differently, most of
all in Take A Number and with house rules far from the usual. The scales affect advice and reviews,
but no move.
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
from setups import GAMES, NETWORKS, some_rules

from bullheads import Game, make_bot
from bullheads.bots.expert import judging, network, scales

DEALS, DEALS_WITH_OPTIONS = 800, 1500
EXPERTS = tuple(np.eye(network.STYLE_COUNT)[network.EXPERT].tolist())
_RIDGE = 30.0  # holds a term near 0 where few deals speak for it


def trial(name: str, seed: int) -> tuple[dict[str, float], int, float]:
    """One deal among experts: its terms, their bulls, and those that the network expects at the start."""
    rng = Random(f"{name} {seed}")
    rules, bot = some_rules(name, rng), make_bot("expert:64", rng.getrandbits(32))
    ending = {} if rules.variant.pass_hands else {"deals": 1}
    game = Game.new(rules.variant.name, rules.players, **rules.options | ending).deal(rng)
    while game.pool:
        game = game.play(bot.choose(game.view(game.waiting_for[0])))
    views = [game.view(seat) for seat in range(rules.players)]
    to_come, _ = judging.outlook(views, [EXPERTS] * rules.players)
    while game.decision:
        game = game.play(bot.choose(game.view(game.waiting_for[0])))
    return scales.terms(rules), sum(game.totals), sum(to_come) / scales.bull_scale(rules)


def fit(trials: list[tuple[dict[str, float], int, float]]) -> dict[str, float]:
    """A Poisson regression, by Newton's method. It makes the expected bulls add up to those scored."""
    terms = np.array([list(each.values()) for each, *_ in trials])
    scored, expected = np.array([figures for _, *figures in trials]).T
    weights, ridge = np.zeros(terms.shape[1]), _RIDGE * np.eye(terms.shape[1])
    for _ in range(25):
        fitted = expected * np.exp(terms @ weights)
        weights += np.linalg.solve(
            terms.T * fitted @ terms + ridge, terms.T @ (scored - fitted) - ridge @ weights
        )
    return {
        term: weight for term, weight in zip(trials[0][0], weights.round(3).tolist(), strict=True) if weight
    }


def main() -> None:
    path = Path(scales.__file__).with_name("scales.json")
    found = json.loads(path.read_bytes())
    with ProcessPoolExecutor() as pool:
        for name in sys.argv[1:] or NETWORKS:
            seeds = range(DEALS if name in GAMES else DEALS_WITH_OPTIONS)
            found[name] = fit(list(pool.map(partial(trial, name), seeds, chunksize=20)))
            print(name, found[name], flush=True)
    path.write_text(json.dumps(found, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
