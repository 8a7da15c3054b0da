"""Environments for reinforcement learning. `docs/environments.md` describes them."""

from bullheads.extras import needing

with needing("rl"):
    import gymnasium
    import pettingzoo  # noqa: F401

from bullheads.envs.actions import USUAL_RULES, action_of, layout_for, move_of, observe
from bullheads.envs.learner import ENV_ID, learner_env
from bullheads.envs.vector import vector_env
from bullheads.envs.zoo import env, parallel_env

__all__ = [
    "LAYOUT",
    "action_of",
    "env",
    "layout_for",
    "learner_env",
    "move_of",
    "observe",
    "parallel_env",
    "vector_env",
]

LAYOUT = layout_for(USUAL_RULES)

gymnasium.register(ENV_ID, "bullheads.envs:learner_env", vector_entry_point="bullheads.envs:vector_env")
