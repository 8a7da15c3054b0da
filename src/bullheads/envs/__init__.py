"""Environments for reinforcement learning. `docs/environments.md` describes them."""

from bullheads.extras import needing

with needing("rl"):
    import gymnasium
    import pettingzoo  # noqa: F401

from bullheads.envs.actions import action_of, move_of
from bullheads.envs.learner import ENV_ID, learner_env
from bullheads.envs.observations import LAYOUT, observe
from bullheads.envs.vector import vector_env
from bullheads.envs.zoo import env, parallel_env

__all__ = ["LAYOUT", "action_of", "env", "learner_env", "move_of", "observe", "parallel_env", "vector_env"]

gymnasium.register(ENV_ID, "bullheads.envs:learner_env", vector_entry_point="bullheads.envs:vector_env")
