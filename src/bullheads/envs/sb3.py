"""A vector environment as Stable-Baselines3 wants it, which is not as Gymnasium does."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import VectorEnv

from bullheads.engine.errors import InvalidSetup, OutOfTurn
from bullheads.extras import needing_library
from bullheads.games.encoding import Array
from bullheads.text import Text

with needing_library("sb3-contrib"):  # which has MaskablePPO, and brings the rest
    from stable_baselines3.common.vec_env import VecEnv, VecMonitor
    from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices

__all__ = ["sb3_env"]


def sb3_env(envs: VectorEnv[Array, Any, Any]) -> VecEnv:
    """A `vector_env`, with or without `hand_slots`, as a `VecEnv` with masks and episode statistics."""
    if not (isinstance(envs, VectorEnv) and hasattr(envs.unwrapped, "rules")):
        raise InvalidSetup(
            Text("sb3_env takes a vector_env. Stable-Baselines3 can use a learner_env as it is.")
        )
    return VecMonitor(_Adapter(envs))


class _Adapter(VecEnv):
    def __init__(self, envs: VectorEnv[Array, Any, Any]) -> None:
        self._envs = envs
        self._masks: Array | None = None
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)

    def reset(self) -> Array:
        # `seed(s)` left s, s + 1 and so on there, which is also what Gymnasium makes of s.
        observations, infos = self._envs.reset(seed=self._seeds[0])
        self._reset_seeds()
        self._masks = infos["action_mask"].astype(bool)
        return observations

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Array, Array, Array, list[dict[str, Any]]]:
        observations, rewards, ended, truncated, batched = self._envs.step(self._actions)
        self._masks, done = batched["action_mask"].astype(bool), ended | truncated
        flags = zip(batched["illegal_action"].tolist(), (truncated & ~ended).tolist(), strict=True)
        infos = [{"illegal_action": illegal, "TimeLimit.truncated": cut} for illegal, cut in flags]
        if done.any():
            # Left alone, these games would restart in the next step, and its ignored action be learned from.
            for game in np.flatnonzero(done):
                infos[game]["terminal_observation"] = observations[game]
            observations, batched = self._envs.reset(options={"reset_mask": done})
            self._masks[done] = batched["action_mask"][done]
        return observations, rewards.astype(np.float32), done, infos

    def action_masks(self) -> Array:
        if self._masks is None:
            raise OutOfTurn(Text("No game is being played."))
        return self._masks

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        """The games share their attributes."""
        value = getattr(self if attr_name == "action_masks" else self._envs.unwrapped, attr_name)
        return [value for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise AttributeError(f"The games of a vector_env have no {attr_name} of their own to set.")

    def env_method(self, method_name: str, *_: Any, indices: VecEnvIndices = None, **__: Any) -> list[Any]:
        if method_name not in ("action_masks", "render"):
            raise AttributeError(f"The games of a vector_env have no method {method_name} of their own.")
        by_game = self.action_masks() if method_name == "action_masks" else self.get_images()
        return [by_game[game] for game in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> Sequence[Any]:
        return self._envs.render() or ()

    def close(self) -> None:
        self._envs.close()
