"""The loop that trains networks on the lessons of some tables."""

import argparse
import time
from collections import deque
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from nets import Net
from soap import Soap
from tables import Seater, Tables

from bullheads.games.rows.bots.expert.dense import WIDTH
from bullheads.games.rows.bots.expert.network import READER, aligned
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.sim.state import Array

_WARM_UP_STEPS = 60


def parser_for(description: str | None, minutes: float) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--minutes", type=float, default=minutes, help="of processor time, for each network")
    parser.add_argument("--threads", type=int, default=1, help="that play the tables")
    parser.add_argument("--tables", type=int, default=384, help="whose turn makes one step")
    parser.add_argument("--rate", type=float, default=3e-3)
    parser.add_argument("--seed", type=int, default=1)
    return parser


def load(path: Path) -> dict[str, Array]:
    with np.load(path) as stored:
        return dict(stored)


def learn(
    nets: dict[str, Net],
    rivals: Sequence[Array],
    games: Sequence[RowsRules],
    seater: Seater,
    out: Path,
    args: argparse.Namespace,
) -> None:
    """Train a "player", and a "reader" if there is one, at a rate that falls to nothing over the time."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    both = torch.nn.ModuleDict(nets)
    optimiser, no_reader = Soap(both.parameters(), args.rate), np.zeros((sum(READER.values()), WIDTH))

    def matrices() -> tuple[Array, Array]:
        reader = nets["reader"].matrix() if "reader" in nets else no_reader
        return aligned(np.stack([nets["player"].matrix(), *rivals])), aligned(reader)

    rooms = [
        Tables(games, seater, args.tables, 1000 * args.seed + index) for index in range(2 * args.threads)
    ]
    rooms[0].turn(*matrices())  # which compiles
    began, losses, picks, steps, minutes = time.process_time(), [], 0, 0, 0
    with ThreadPoolExecutor(args.threads) as pool:
        turns = deque((room, pool.submit(room.turn, *matrices())) for room in rooms)
        while (spent := (time.process_time() - began) / 60) < args.minutes:
            room, turn = turns.popleft()
            lessons = turn.result()
            turns.append((room, pool.submit(room.turn, *matrices())))
            if not all(len(arrays[0]) for arrays in lessons):  # as at the start, with very few tables
                continue
            steps, picks = steps + 1, picks + len(lessons[0][0])
            share = min(steps / _WARM_UP_STEPS, 1 - spent / args.minutes)
            optimiser.param_groups[0]["lr"] = share * args.rate
            losses.append(_step(nets.values(), lessons, optimiser))
            if int(spent) > minutes:
                minutes, means = int(spent), torch.stack(losses).mean(0).numpy().round(3)
                print(f"{out.stem}, minute {minutes}: {picks:,} picks, losses {means}", flush=True)
                losses.clear()
                _save(nets, out)
    _save(nets, out)
    print(f"{out.stem}: {picks:,} picks in {steps:,} steps, saved as {out}", flush=True)


def _step(nets: Collection[Net], lessons: list[list[Array]], optimiser: Soap) -> torch.Tensor:
    optimiser.zero_grad()
    batches = [[torch.from_numpy(array) for array in arrays] for arrays in lessons]
    losses = torch.stack([net.loss(*batch) for net, batch in zip(nets, batches, strict=False)])
    losses.sum().backward()
    optimiser.step()
    for net in nets:
        net.constrain()
    return losses.detach()


def _save(nets: dict[str, Net], out: Path) -> None:
    matrices = {name: net.matrix() for name, net in nets.items()}
    if not all(np.isfinite(matrix).all() for matrix in matrices.values()):
        raise SystemExit("Training has diverged, so nothing more is saved. Try a lower --rate.")
    out.parent.mkdir(parents=True, exist_ok=True)
    draft = out.with_suffix(".draft.npz")
    np.savez_compressed(draft, **matrices)
    draft.replace(out)
