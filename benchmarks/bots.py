"""Measure one `casual` against a table of `random`, and check `random` against known means.

Example: python benchmarks/bots.py --deals 2000
"""

import argparse
from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev

from bullheads import Bot, Game, make_bot
from bullheads.rules.variants import VARIANTS

TABLE_SIZES = (2, 4, 7, 10)
# Bulls a player in one classic deal among `random`s, from a million deals each; good to about 0.01.
REFERENCE = {2: 8.19, 3: 10.79, 4: 12.13, 5: 12.97, 6: 13.58, 7: 14.01, 8: 14.28, 9: 14.48, 10: 14.67}


def play_deal(variant: str, bots: Sequence[Bot], rng: Random) -> tuple[int, ...]:
    game = Game.new(variant, len(bots), deals=1).deal(rng)
    while game.waiting_for:
        seat = game.waiting_for[0]
        game = game.play(bots[seat].choose(game.view(seat)))
    return game.totals


def play_deals(variant: str, names: Sequence[str], deals: int, seed: int) -> list[tuple[int, ...]]:
    """Seats need no rotating: no rule favours one, and every deal is shuffled afresh."""
    rng = Random(f"{variant} {names} {seed}")
    bots = [make_bot(name, rng.getrandbits(64)) for name in names]
    return [play_deal(variant, bots, rng) for _ in range(deals)]


def interval(samples: Sequence[float]) -> str:
    """The mean and its 95% interval."""
    return f"{fmean(samples):.2f} ± {1.96 * stdev(samples) / sqrt(len(samples)):.2f}"


def casual_against_random(deals: int, seed: int) -> None:
    print("| Game | Players | `casual` | each `random` | Lead |\n| --- | --- | --- | --- | --- |")
    for name, variant in VARIANTS.items():
        for players in TABLE_SIZES:
            results = play_deals(name, ["casual"] + ["random"] * (players - 1), deals, seed)
            own, others = [scores[0] for scores in results], [fmean(scores[1:]) for scores in results]
            leads = [a - b if variant.most_wins else b - a for a, b in zip(own, others, strict=True)]
            print(f"| `{name}` | {players} | {interval(own)} | {interval(others)} | {interval(leads)} |")


def random_against_reference(deals: int, seed: int) -> None:
    print("| Players | Bulls | Reference |\n| --- | --- | --- |")
    for players, reference in REFERENCE.items():
        # The seats of one deal depend on each other, so the deal is the sample.
        means = [fmean(scores) for scores in play_deals("classic", ["random"] * players, deals, seed)]
        print(f"| {players} | {interval(means)} | {reference} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000, help="for each line of the tables")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("an interval takes at least 2 deals")
    casual_against_random(args.deals, args.seed)
    print()
    random_against_reference(args.deals, args.seed)


if __name__ == "__main__":
    main()
