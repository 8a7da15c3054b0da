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


def margins(rounds: list[list[ClubGame]], terms: Terms) -> np.ndarray:
    """By round and rival: how many more points the better player got."""
    scores = [round_scores(games, terms) for games in rounds]
    return np.array(
        [[each[0].points - each[rival].points for rival in range(1, TABLES * SIZE)] for each in scores]
    )


def deals_needed(ahead: np.ndarray) -> float:
    """After which the better player is ahead of any one rival 19 times in 20."""
    return float((SURE * ahead.std() / ahead.mean()) ** 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=["classic", "hornochsen"])
    parser.add_argument("--rounds", type=int, default=1000)
    args = parser.parse_args()
    print("| Game | Deals, ordinary | Deals, duplicate | Duplicate needs, with 95% interval |")
    print("| --- | --- | --- | --- |")
    for variant in args.variants:
        rng, terms = Random(1), Terms(variant, 1, SIZE, 1, False, 0)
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
        print(f"| `{variant}` | {needed[0]:.1f} | {needed[1]:.1f} | {share} |", flush=True)


if __name__ == "__main__":
    main()
