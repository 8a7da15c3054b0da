"""A first agent that learns, with MaskablePPO (pip install sb3-contrib). Train it, measure it, and play it:

python examples/first_agent.py
bullheads arena examples/first_agent.py:FirstAgent random random random
bullheads play --bot examples/first_agent.py:FirstAgent
"""

import argparse
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

from bullheads import Move, View
from bullheads.envs import hand_slots, move_of_slot, slots_of, vector_env
from bullheads.envs.sb3 import sb3_env  # first, as it says how to install PyTorch and MaskablePPO

# isort: split
import torch
from gymnasium.spaces import Box, Discrete
from sb3_contrib import MaskablePPO
from sb3_contrib.ppo_mask import MlpPolicy
from torch import nn

SAVED = Path(__file__).with_suffix(".zip")
torch.set_num_threads(1)  # a network this small gains little from more


class SlotPolicy(MlpPolicy):
    """One small network scores every slot, so what it learns about one card holds for all."""

    def __init__(self, observations: Box, actions: Discrete, learning_rate: Callable) -> None:
        layers = {"pi": [], "vf": [64]}  # the slots reach action_net unchanged, and the critic sees them all
        super().__init__(observations, actions, learning_rate, layers, nn.ReLU)
        slots, features = observations.shape
        score = [nn.Linear(features, 32), nn.ReLU(), nn.Linear(32, 32), nn.ReLU(), nn.Linear(32, 1)]
        self.action_net = nn.Sequential(nn.Unflatten(1, (slots, features)), *score, nn.Flatten())
        self.optimizer = torch.optim.Adam(self.parameters())  # anew, as the old one lacks these layers


def train(steps: int, seed: int) -> None:
    # 512 deals side by side. After each move, the reward is the others' mean bulls minus our own.
    games = vector_env(512, "classic", players=4, opponents="random", deals=1, reward="lead")
    model = MaskablePPO(
        SlotPolicy,
        sb3_env(hand_slots(games)),
        n_steps=16,  # moves in each game between two updates
        batch_size=1024,
        n_epochs=2,  # fresh games are cheap, so old ones are hardly reused
        learning_rate=lambda left: 0.006 * left,  # `left` falls from 1 to 0
        gamma=0.95,
        gae_lambda=0.8,  # below 1, a card is blamed mostly for the next few turns
        ent_coef=0.01,  # keeps it trying other cards
        stats_window_size=5000,
        seed=seed,
        device="cpu",
        verbose=1,  # in its tables, ep_rew_mean is the lead in the last 5,000 deals
    )
    model.learn(steps, log_interval=20).save(SAVED)
    print(f"Saved {SAVED} after {time.process_time():.0f} CPU seconds.")


@cache
def trained() -> MaskablePPO:
    if not SAVED.exists():
        raise FileNotFoundError(f"The agent is not trained yet. Run: python {__file__}")
    return MaskablePPO.load(SAVED, device="cpu", custom_objects={"policy_class": SlotPolicy})


class FirstAgent:
    def __init__(self) -> None:
        self.model = trained()

    def choose(self, view: View) -> Move:
        slots, mask = slots_of(view)
        slot, _ = self.model.predict(slots, action_masks=mask, deterministic=True)
        return move_of_slot(view, slot)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--steps", type=int, default=2_000_000, help="moves to learn from")
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
