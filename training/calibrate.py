"""Find by how much to scale the bulls that the networks expect. Run it after training.

    python training/calibrate.py [NETWORK...]

The networks learn from play without search, and a table of searching experts scores differently, most of
all in Take A Number. The scales affect advice and reviews, but no move.
"""

import json
import sys
from pathlib import Path
from random import Random

import numpy as np
from setups import NETWORKS, some_rules

from bullheads import Game, make_bot
from bullheads.bots.expert import judging, network

SIZES = np.arange(2, 11)
HANDS = 400  # for each table size
EXPERTS = tuple(np.eye(network.STYLE_COUNT)[network.EXPERT].tolist())


def ratio(name: str, players: int) -> float:
    """Of the bulls that experts score in a deal to those that the network expects at its first turn."""
    rng, bot, scored, expected = Random(f"{name} {players}"), make_bot("expert:64", players), 0, 0.0
    for _ in range(-(-HANDS // players)):
        rules = some_rules(name, rng, players)
        ending = {} if rules.variant.pass_hands else {"deals": 1}
        game = Game.new(rules.variant.name, players, **rules.options | ending).deal(rng)
        while game.pool:
            game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))
        to_come = judging.outlook([game.view(seat) for seat in range(players)], [EXPERTS] * players)[0]
        while game.decision:
            game = game.play(bot.choose(game.view(game.waiting_for[0])))
        scored, expected = scored + sum(game.totals), expected + sum(to_come) / network.bull_scale(rules)
    return scored / expected


def main() -> None:
    path = Path(network.__file__).with_name("scales.json")
    scales = json.loads(path.read_bytes())
    for name in sys.argv[1:] or NETWORKS:
        ratios = [ratio(name, int(players)) for players in SIZES]
        # One curve through all sizes is less noisy than each by itself.
        scales[name] = np.polyval(np.polyfit(1 / SIZES, ratios, 1), 1 / SIZES).round(3).tolist()
        print(name, "measured", np.round(ratios, 3).tolist(), "fitted", scales[name], flush=True)
        lines = ",\n".join(f'  "{name}": {json.dumps(each)}' for name, each in scales.items())
        path.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
