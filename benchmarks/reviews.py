"""Measure the review: whether luck averages 0, and whether its chances and `expected` come true.

python benchmarks/reviews.py luck winning expected
"""

import argparse
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import numpy as np
from coaching import play, print_heads, shortest
from games import FAMILY, ROW_GAMES

from bullheads.arena.intervals import with_margin
from bullheads.coach.turns import finished_turns
from bullheads.games.coaching import coach_of, review
from bullheads.games.rows.coach import winning as forecasting
from bullheads.games.rows.rules.variants import EDITIONS

EXPERTS, MIXED = ("expert:64",) * 4, ("expert:64", "casual", "random", "casual")
DEALS, GAMES = 60, 400
MOMENTS = 3  # of each game, as those of one game say much the same


def parts(variant: str, options: Mapping[str, int], names: Sequence[str], seed: int) -> list[list[float]]:
    """By seat: the luck and decisions of one game, for each deal."""
    forecasting.ERROR = 1  # the chances of winning take most of a review's time, and luck does not use them
    players = review(shortest(variant, names, seed, options)).players
    return [list(player.as_data()["per_deal"].values()) for player in players]


def mean(samples: np.ndarray) -> str:
    return with_margin(samples.mean(), samples.std(ddof=1) / len(samples) ** 0.5, len(samples))


def luck(pool: ProcessPoolExecutor, share: float, only: str) -> None:
    heads = ("Luck among experts", "Mixed: `expert`", "`casual`", "`random`")
    print_heads("Game", *heads, "Decisions: `expert`", "`casual`", "`random`")
    for name, (variant, options, _) in ROW_GAMES.items():
        if only in name:
            games = range(max(int(DEALS * share) // (4 if options.get("pass_hands") else 1), 2))
            experts, mixed = (
                np.array(list(pool.map(partial(parts, variant, options, names), games)))
                for names in (EXPERTS, MIXED)
            )
            seats = mixed[:, 0], mixed[:, 1::2].mean(axis=1), mixed[:, 2]
            cells = [
                mean(experts[..., 0].mean(axis=1)),
                *(mean(s[:, part]) for part in (0, 1) for s in seats),
            ]
            print(f"| {name} |", " | ".join(cells), "|", flush=True)
    print()


def forecasts(variant: str, bot: str, error: float, seed: int) -> list[tuple[float, float]]:
    """For each seat at a few moments of a whole game: its chance, and its share of the win."""
    forecasting.ERROR, rng = error, Random(seed)
    game = play(variant, [bot] * rng.choice((2, 3, 4, 4, 5, 6)), seed)
    judge = coach_of(game.rules).judge(turns := list(finished_turns(game)))
    return [
        (chance, (seat in game.winners) / len(game.winners))
        for turn in rng.sample(turns, MOMENTS)
        for seat, chance in enumerate(judge.forecast(turn.before).chances)
    ]


def winning(pool: ProcessPoolExecutor, share: float, only: str, bot: str, error: float) -> None:
    seeds = range(max(int(GAMES * share), 2))
    games = [
        game
        for variant in EDITIONS
        if only in variant
        for game in pool.map(partial(forecasts, variant, bot, error), seeds, chunksize=10)
    ]
    chance, won = np.array([forecast for game in games for forecast in game]).T
    print_heads("Predicted", "Chances", "Mean prediction", "Won")
    for tenth in range(10):
        if (among := np.minimum(chance * 10, 9).astype(int) == tenth).any():
            cells = f"{among.sum():,} | {chance[among].mean():.1%} | {won[among].mean():.1%}"
            print(f"| {10 * tenth} to {10 * tenth + 10}% | {cells} |")
    print()


def expected_among_casual(variant: str, seed: int) -> float:
    return float(review(play(variant, ("casual",) * 4, seed, deals=1)).as_data()["players"][0]["expected"])


def expert_among_casual(variant: str, seed: int) -> float:
    names = ["casual"] * 4
    names[seed % 4] = "expert"
    return play(variant, names, seed, deals=1).totals[seed % 4]


def expected(pool: ProcessPoolExecutor, share: float, only: str) -> None:
    """For the reviews from play-outs, on other deals than `share_gained` was fitted to."""
    print_heads("Game", "`expected`, among four `casual`", "What `expert` scores among three")
    for variant in (variant for variant in FAMILY if only in variant):
        cells = (
            mean(np.array(list(pool.map(partial(measure, variant), range(1000, 1000 + int(count * share))))))
            for measure, count in ((expected_among_casual, 16), (expert_among_casual, 200))
        )
        print(f"| `{variant}` |", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measures", nargs="+", choices=("luck", "winning", "expected"))
    parser.add_argument("--share", type=float, default=1, help="of the usual number of deals and games")
    parser.add_argument("--only", default="", help="the games whose name holds this text")
    parser.add_argument("--bot", default="casual", help="that plays every seat, for `winning`")
    parser.add_argument("--error", type=float, default=forecasting.ERROR, help="of a chance; more is quicker")
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    measures = {
        "luck": luck,
        "expected": expected,
        "winning": partial(winning, bot=args.bot, error=args.error),
    }
    with ProcessPoolExecutor(args.workers) as pool:
        for name in args.measures:
            measures[name](pool, args.share, args.only)


if __name__ == "__main__":
    main()
