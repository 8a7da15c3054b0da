"""The vector environment whose games run in the compiled simulator."""

from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from bullheads.engine.errors import OutOfTurn
from bullheads.engine.rules import Rules
from bullheads.envs import actions, rewards
from bullheads.envs.episode import spaces_of
from bullheads.games.encoding import Array
from bullheads.games.simulator import NO_ACTION, Tables
from bullheads.text import Text


class SimulatedEnv(VectorEnv[Array, Any, Any]):
    def __init__(
        self, tables: Tables, rules: Rules, reward: str, strict: bool, most_steps: int | None
    ) -> None:
        self.num_envs, self._tables, self._seeded = len(tables.finished), tables, False
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self.single_observation_space, self.single_action_space = spaces_of(actions.encoding_of(rules))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.rules, self._reward, self._strict = rules, rewards.check_kind(reward), strict
        self._most_steps, self._steps = most_steps, np.zeros(self.num_envs, np.int64)

    def reset(
        self, *, seed: int | list[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """All tables draw from one generator, so a list of seeds makes one seed."""
        if isinstance(seed, list):
            given = [each % 2**64 for each in seed if each is not None]
            seed = int(np.random.SeedSequence(given).generate_state(1, np.uint64)[0]) if given else None
        super().reset(seed=seed)
        chosen = np.asarray((options or {}).get("reset_mask", True), bool) | (not self._seeded)
        self._tables.seed(int(self.np_random.integers(2**63)))
        self._seeded = True
        self._tables.finished |= chosen
        self._steps *= ~chosen
        observations = self._tables.play(np.where(np.broadcast_to(chosen, self.num_envs), 0, NO_ACTION))
        return observations, self._infos(np.zeros(self.num_envs, bool))

    def step(self, chosen: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        if not self._seeded:
            raise OutOfTurn(Text("No game is being played."))
        tables, restarted = self._tables, self._tables.finished.copy()
        chosen, replaced = actions.checked_batch(chosen, tables.masks, restarted, self._strict)
        if replaced.any():
            actions.warn_of_masked()
        before = tables.totals * ~restarted[:, None]
        observations, finished = tables.play(chosen), tables.finished.copy()
        earned = rewards.rewards(self._reward, self.rules, before, tables.totals, finished)[:, 0]
        self._steps = np.where(restarted, 0, self._steps + 1)
        truncated = self._steps >= (self._most_steps or np.inf)
        tables.finished |= truncated
        return observations, earned, finished, truncated, self._infos(replaced)

    def _infos(self, replaced: Array) -> dict[str, Any]:
        infos = {"action_mask": self._tables.masks.copy(), "illegal_action": replaced}
        # Gymnasium's way to say that every environment has the entry.
        return infos | {f"_{name}": np.ones(self.num_envs, bool) for name in infos}
