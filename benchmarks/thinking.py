"""How long `expert` takes over a move in the games that are not row games: python benchmarks/thinking.py"""

from random import Random
from statistics import fmean
from time import perf_counter

from games import FAMILY

from bullheads import Game, make_bot
from bullheads.games.levels import warm_up

MOVES = 400  # at least, for each table


def milliseconds(variant: str, players: int) -> list[float]:
    """Of the moves with a choice, at a table of experts."""
    rng, bot, times = Random(1), make_bot("expert", 1), list[float]()
    while len(times) < MOVES:
        game = Game.new(variant, players, deals=1).deal(rng)
        while game.waiting_for:
            view, began = game.view(game.waiting_for[0]), perf_counter()
            move = bot.choose(view)
            if len(view.legal_moves) > 1:
                times.append(1000 * (perf_counter() - began))
            game = game.play(move)
    return times


if __name__ == "__main__":
    warm_up("expert")
    print("| Game | Players | Moves | Mean, ms | Slowest, ms |\n| --- | --- | --- | --- | --- |")
    for variant, sizes in FAMILY.items():
        for players in sizes:
            times = milliseconds(variant, players)
            print(f"| `{variant}` | {players} | {len(times)} | {fmean(times):.0f} | {max(times):.0f} |")
