"""Find by how much to scale the bulls that the networks expect. Run it after training.

    python training/calibrate.py

The networks learn from play without search, and a table of searching experts scores differently, most of
all in Take A Number. The scales affect advice and reviews, but no move.
"""

import json
from pathlib import Path
from random import Random

import numpy as np

from bullheads import Game, make_bot
from bullheads.bots.expert import judging, network
from bullheads.rules.variants import VARIANTS

SIZES = np.arange(2, 11)
HANDS = 400  # for each table size
EXPERTS = tuple(np.eye(network.STYLE_COUNT)[network.EXPERT].tolist())


def ratio(variant: str, players: int) -> float:
    rng, bot, totals = Random(f"{variant} {players}"), make_bot("expert:64", players), []
    while len(totals) < HANDS:
        game = Game.new(variant, players, deals=1).deal(rng)
        while not game.finished:
            game = game.play(bot.choose(game.view(game.waiting_for[0])))
        totals += game.totals
    unscaled = judging.usual_bulls(game.rules, EXPERTS) / network.bull_scale(game.rules)
    return float(np.mean(totals)) / unscaled


def main() -> None:
    scales = {}
    for variant in VARIANTS:
        ratios = [ratio(variant, int(players)) for players in SIZES]
        # One curve through all sizes is less noisy than each by itself.
        scales[variant] = np.polyval(np.polyfit(1 / SIZES, ratios, 1), 1 / SIZES).round(3).tolist()
        print(variant, "measured", np.round(ratios, 3).tolist(), "fitted", scales[variant], flush=True)
    lines = ",\n".join(f'  "{variant}": {json.dumps(each)}' for variant, each in scales.items())
    Path(network.__file__).with_name("scales.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
