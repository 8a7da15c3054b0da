"""How many deals it takes to find the better player, with and without duplicate rounds.

One `expert` and fourteen `casual` bots play one-deal rounds at three tables, scored as in a tournament.
"""

import argparse
from random import Random
from statistics import NormalDist

import numpy as np

from bullheads import Game, make_bot
from bullheads.storage.evenings import Terms
from bullheads.storage.results import ClubGame, Result
from bullheads.tables.evenings.scoring import round_scores

TABLES, SIZE, BETTER = 3, 5, "expert:20"
SURE = NormalDist().inv_cdf(0.95)


def duplicate_round(variant: str, rng: Random) -> list[ClubGame]:
    """The better player is member 0, in any seat of the first table."""
    dealt, members = Game.new(variant, SIZE, deals=1).deal(rng), rng.sample(range(SIZE), SIZE)
    games = []
    for seated in (members, *(range(table * SIZE, (table + 1) * SIZE) for table in range(1, TABLES))):
        game, bots = (
            dealt,
            [make_bot("casual" if member else BETTER, rng.getrandbits(32)) for member in seated],
        )
        while game.waiting_for:
            game = game.play(bots[game.waiting_for[0]].choose(game.view(game.waiting_for[0])))
        seats = zip(seated, game.totals, game.rules.places(game.totals), strict=True)
        games.append(
            ClubGame("", 1, 0, variant, [Result("", m, None, total, place) for m, total, place in seats])
        )
    return games


def margins(rounds: list[list[ClubGame]], terms: Terms, figure: str = "points") -> np.ndarray:
    """By round and rival: how much more the better player got."""
    scores = (round_scores(games, terms) for games in rounds)
    figures = np.array([[getattr(each[member], figure) for member in sorted(each)] for each in scores])
    return np.asarray(figures[:, :1] - figures[:, 1:])


def deals_needed(ahead: np.ndarray) -> float:
    """After which the better player is ahead of any one rival 19 times in 20."""
    return float((SURE * ahead.std() / ahead.mean()) ** 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=["classic", "hornochsen"])
    parser.add_argument("--rounds", type=int, default=1000)
    args = parser.parse_args()
    print("| Game | Ordinary | Duplicate | Duplicate needs, with 95% interval | Ordinary, ranked by lead |")
    print("| --- | --- | --- | --- | --- |")
    for variant in args.variants:
        rng, terms = Random(2), Terms(variant, 1, SIZE, 1, False, 0)
        same = [duplicate_round(variant, rng) for _ in range(args.rounds)]
        # Tables from different rounds have different cards, which makes an ordinary round of them.
        apart = [[same[first - table][table] for table in range(TABLES)] for first in range(args.rounds)]
        ordinary, duplicate = margins(apart, terms), margins(same, terms._replace(duplicate=True))
        samples = np.random.default_rng(1).integers(args.rounds, size=(1000, args.rounds))
        shares = [deals_needed(duplicate[rows]) / deals_needed(ordinary[rows]) for rows in samples]
        (low, high), needed = (
            np.quantile(shares, [0.025, 0.975]),
            list(map(deals_needed, (ordinary, duplicate))),
        )
        share = f"{needed[1] / needed[0]:.0%} as many ({low:.0%} to {high:.0%})"
        by_lead = deals_needed(margins(apart, terms, "lead"))
        print(f"| `{variant}` | {needed[0]:.0f} | {needed[1]:.0f} | {share} | {by_lead:.0f} |", flush=True)


if __name__ == "__main__":
    main()
