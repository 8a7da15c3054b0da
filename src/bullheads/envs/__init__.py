"""Environments for reinforcement learning. `docs/environments.md` describes them."""

from bullheads.extras import needing

with needing("rl"):
    import gymnasium
    import pettingzoo  # noqa: F401

from bullheads.envs.actions import USUAL_RULES, action_of, layout_for, move_of, observe
from bullheads.envs.learner import ENV_ID, learner_env
from bullheads.envs.slots import SLOT_FEATURES, hand_slots, move_of_slot, slots_of
from bullheads.envs.vector import vector_env
from bullheads.envs.zoo import env, parallel_env

__all__ = [
    "LAYOUT",
    "SLOT_FEATURES",
    "action_of",
    "env",
    "hand_slots",
    "layout_for",
    "learner_env",
    "move_of",
    "move_of_slot",
    "observe",
    "parallel_env",
    "slots_of",
    "vector_env",
]

LAYOUT = layout_for(USUAL_RULES)

gymnasium.register(ENV_ID, "bullheads.envs:learner_env", vector_entry_point="bullheads.envs:vector_env")
