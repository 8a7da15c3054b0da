"""Train a network from scratch, by playing copies of itself at tables of four.

    python training/rival.py training/rivals/classic/self-taught-1.npz --minutes 4 --seed 1

It reads no opponent and does not search. Such networks fill `expert`'s league, and others, which are kept out
of it, measure how `expert` does against players that it has never met.
"""

from pathlib import Path

import seating
import torch
from learning import learn, parser_for
from nets import Player
from setups import GAMES

from bullheads.games.rows.bots.expert.dense import WIDTH
from bullheads.games.rows.rules.setup import RowsRules


def main(words: list[str] | None = None) -> None:
    parser = parser_for(__doc__, minutes=4)
    parser.add_argument("out", type=Path)
    parser.add_argument("--game", choices=GAMES, default="classic")
    parser.add_argument("--width", type=int, choices=range(8, WIDTH + 1, 8), default=48)
    parser.add_argument("--spite", type=float, default=1, help="how much it cares that others take bulls")
    parser.add_argument("--blindness", type=float, default=0, help="the share of inputs that it lacks")
    args = parser.parse_args(words)
    torch.manual_seed(args.seed)
    games = [RowsRules.new(args.game, 4, {})]
    learn(
        {"player": Player(args.width, args.blindness)},
        [],
        games,
        lambda n, _: seating.alone(n, args.spite),
        args.out,
        args,
    )


if __name__ == "__main__":
    main()
