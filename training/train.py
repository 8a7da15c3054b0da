"""Train `expert`'s weights in a league.

    python training/train.py classic take-a-number bull-collector --minutes 60

The league's rival networks are the files `training/rivals/GAME/STYLE*.npz`. A style that has none is played
by the learner. Weights are saved every minute.
"""

import argparse
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random

import seating
import torch
from learning import learn, load, parser_for
from nets import Net, Player, Reader
from setups import NETWORKS, some_rules

import bullheads.games.rows.bots.expert
from bullheads.games.rows.bots.expert.styles import STYLES

WEIGHTS = Path(bullheads.games.rows.bots.expert.__file__).with_name("weights")
RIVALS = Path(__file__).with_name("rivals")
_LIKE_CLASSIC = ("classic-two", "classic-many", "classic-options", "classic-draft")
SETUPS = 1000  # drawn once, for the tables to choose from


def _rivals(network: str, style: str) -> list[Path]:
    """Those of the classic game will do for its relatives. In 0.1.0, a draft was one of the options."""
    folders = [network.replace("draft", "options"), *(["classic"] if network in _LIKE_CLASSIC else [])]
    return next(filter(None, (sorted((RIVALS / each).glob(f"{style}*.npz")) for each in folders)), [])


def train(network: str, args: argparse.Namespace) -> None:
    torch.manual_seed(args.seed)
    nets: dict[str, Net] = {"player": Player(), "reader": Reader()}
    out = args.out / f"{network}.npz"
    if start := args.start or (out if args.resume else None):
        for name, matrix in load(start).items():
            nets[name].load_matrix(matrix)
    rivals, places = [], defaultdict(list)
    for style, name in enumerate(STYLES):
        for path in _rivals(network, name):
            rivals.append(load(path)["player"])
            places[style].append(len(rivals))
    rng = Random(args.seed)
    games = [some_rules(network, rng) for _ in range(SETUPS)]
    seater = partial(seating.mixed, rivals=places, most_wins=games[0].variant.most_wins, unread=args.unread)
    learn(nets, rivals, games, seater, out, args)


def main(words: list[str] | None = None) -> None:
    parser = parser_for(__doc__, minutes=60)
    parser.add_argument("networks", nargs="+", choices=NETWORKS)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="a folder [default: the package's own]")
    parser.add_argument("--resume", action="store_true", help="go on from the weights in that folder")
    parser.add_argument("--start", type=Path, metavar="FILE", help="go on from these weights")
    parser.add_argument(
        "--unread", type=float, default=0.15, help="the share of tables whose moves the learner does not read"
    )
    args = parser.parse_args(words)
    for network in args.networks:
        train(network, args)


if __name__ == "__main__":
    main()
