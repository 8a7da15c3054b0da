"""Measure what more thinking time is worth to `expert`, by its own model of the opponents.

    python benchmarks/more_time.py

Two budgets choose in the same positions. Where they differ, both choices are played to the end of the deal on
the same fresh guesses. That takes the luck of the cards out, but not the model's errors, so it is what the
search could gain at best. `strength.py time` plays real deals.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import numpy as np
from coaching import play, print_heads

from bullheads import make_bot, replay
from bullheads.arena.intervals import with_margin
from bullheads.games.rows.bots.expert.search import Search
from bullheads.games.rows.bots.expert.trials import LEAD

PLAYERS, GUESSES = 4, 1000


def gains(usual: str, longer: str, seed: int) -> tuple[float, int, int]:
    """In one deal: the lead that a seat gains on average, and how many of how many choices differ."""
    game, gained, differing, choices = play("classic", [usual] * PLAYERS, seed, deals=1), 0.0, 0, 0
    bot = make_bot(longer, seed)
    for before, move, *_ in replay(game):
        if not move or len((view := before.view(move.seat)).choices) == 1:
            continue
        choices += 1
        if (other := bot.choose(view)) != move:
            search = Search(view, Random(f"{seed} {choices}"))
            search.open = np.array([view.choices.index(each.value) for each in (move, other)])
            leads = search.play_on(GUESSES, len(view.hand))[:, :, -1, LEAD].mean(axis=0)
            gained, differing = gained + leads[1] - leads[0], differing + 1
    return gained / PLAYERS, differing, choices


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--usual", default="expert:20ms", help="the bot that plays the deals")
    parser.add_argument("--longer", nargs="+", default=["expert:200ms"])
    parser.add_argument("--deals", type=int, default=50)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    print_heads(f"In place of `{args.usual}`", "Choices", "That differ", "Gain in lead, a deal")
    with ProcessPoolExecutor(args.workers) as pool:
        for longer in args.longer:
            deals = pool.map(partial(gains, args.usual, longer), range(args.deals))
            gained, differing, choices = np.array(list(deals)).T
            gain = with_margin(gained.mean(), gained.std(ddof=1) / args.deals**0.5, args.deals)
            print(f"| `{longer}` | {choices.sum():,.0f} | {differing.sum() / choices.sum():.0%} | {gain} |")


if __name__ == "__main__":
    main()
