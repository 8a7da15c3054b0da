"""Train `expert`'s weights by self-play in a league.

    python training/train.py classic take-a-number bull-collector --minutes 60

Threads play the league while PyTorch learns from it. Weights are saved every minute.
"""

import argparse
import os
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from league import League
from nets import Player, Reader
from setups import NETWORKS

import bullheads.games.rows.bots.expert
from bullheads.games.rows.bots.expert.network import aligned

WEIGHTS = Path(bullheads.games.rows.bots.expert.__file__).with_name("weights")
WARM_UP_STEPS = 100


def train(network: str, args: argparse.Namespace) -> None:
    """Adam, with a rate that falls to nothing over the time allowed."""
    torch.manual_seed(args.seed)
    nets, out = {"player": Player(), "reader": Reader()}, args.out / f"{network}.npz"
    if args.resume:
        with np.load(out) as stored:
            for name, net in nets.items():
                net.load_matrix(stored[name])
    both = torch.nn.ModuleDict(nets)
    optimiser = torch.optim.Adam(both.parameters(), args.rate, betas=(0.9, 0.99), fused=True)

    def save() -> None:
        if not all(weight.isfinite().all() for weight in both.parameters()):
            raise SystemExit("Training has diverged, so nothing more is saved. Try a lower --rate.")
        draft = out.with_suffix(".draft.npz")
        np.savez(draft, **{name: net.matrix() for name, net in nets.items()})
        draft.replace(out)

    leagues = [League(network, args.tables, 1000 * args.seed + index) for index in range(2 * args.threads)]
    player = aligned(nets["player"].matrix())
    leagues[0].turn(player)  # which compiles
    began, losses, picks, steps, minutes = time.monotonic(), [], 0, 0, 0
    with ThreadPoolExecutor(args.threads) as pool:
        turns = deque((league, pool.submit(league.turn, player)) for league in leagues)
        while (spent := (time.monotonic() - began) / 60) < args.minutes:
            league, turn = turns.popleft()
            lessons = turn.result()
            turns.append((league, pool.submit(league.turn, aligned(nets["player"].matrix()))))
            if not all(len(arrays[0]) for arrays in lessons):  # as at the start, with very few tables
                continue
            steps, picks = steps + 1, picks + len(lessons[0][0])
            optimiser.param_groups[0]["lr"] = args.rate * min(steps / WARM_UP_STEPS, 1 - spent / args.minutes)
            optimiser.zero_grad()
            batches = [[torch.from_numpy(array) for array in arrays] for arrays in lessons]
            loss = torch.stack([net.loss(*batch) for net, batch in zip(nets.values(), batches, strict=True)])
            loss.sum().backward()
            torch.nn.utils.clip_grad_norm_(both.parameters(), 10)
            optimiser.step()
            losses.append(loss.detach())
            if int(spent) > minutes:
                minutes, means = int(spent), torch.stack(losses).mean(0).tolist()
                print(f"{network}, minute {minutes}: {picks:,} picks, losses {means[0]:.3f}, {means[1]:.3f}")
                losses.clear()
                save()
    save()
    print(f"{network}: {picks:,} picks in {steps:,} steps, saved as {out}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("networks", nargs="+", choices=NETWORKS)
    parser.add_argument("--minutes", type=float, default=60, help="for each network")
    parser.add_argument("--threads", type=int, default=os.cpu_count() or 1, help="that play the league")
    parser.add_argument("--tables", type=int, default=384, help="whose turn makes one step")
    parser.add_argument("--rate", type=float, default=3e-3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="a folder [default: the package's own]")
    parser.add_argument("--resume", action="store_true", help="go on from the weights in that folder")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    for network in args.networks:
        train(network, args)


if __name__ == "__main__":
    main()
