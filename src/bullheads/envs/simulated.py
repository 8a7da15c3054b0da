"""The vector environment whose games run in the compiled simulator."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from bullheads.envs import actions, rewards, tables
from bullheads.envs.episode import observation_space
from bullheads.envs.observations import SIZE
from bullheads.rules.errors import MalformedMove, OutOfTurn
from bullheads.rules.setup import Rules
from bullheads.sim.chance import seeded
from bullheads.sim.state import Array, ruleset
from bullheads.text import Text

POLICY = "policy"
SIMULATED = ("random", POLICY)


class SimulatedEnv(VectorEnv[Array, Any, Any]):
    def __init__(
        self, num_envs: int, rules: Rules, opponents: Sequence[str], reward: str, strict: bool
    ) -> None:
        self.num_envs, self.metadata = (
            num_envs,
            {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []},
        )
        self.single_observation_space, self.single_action_space = (
            observation_space(),
            spaces.Discrete(actions.ACTIONS),
        )
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._rules, self._reward, self._strict = rules, rewards.check_kind(reward), strict
        self._ruleset, self._setup = (
            ruleset(rules),
            tables.setup_of(rules, [bot == "random" for bot in opponents]),
        )
        self._tables = np.zeros(num_envs, tables.TABLE)
        self._chance: Array | None = None
        self._policy = None
        if POLICY in opponents:
            from bullheads.envs.policy import Policy  # late, as only it needs the networks

            self._policy = Policy(rules)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        self._chance = seeded(int(self.np_random.integers(2**63)))
        self._tables[:] = np.zeros(1, tables.TABLE)
        self._tables["finished"] = True
        observations, *_, infos = self.step(np.full(self.num_envs, actions.WAIT))
        return observations, infos

    def step(self, chosen: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        if self._chance is None:
            raise OutOfTurn(Text("No game is being played."))
        count, restarted = self.num_envs, self._tables["finished"].copy()
        chosen, game = self._checked(chosen), (self._ruleset, self._setup, self._tables)
        replaced = ~restarted & (self._tables["mask"][np.arange(count), chosen] == 0)
        if replaced.any():
            first = int(replaced.argmax())
            if self._strict:
                raise actions.masked(chosen[first], np.flatnonzero(self._tables["mask"][first]).tolist())
            actions.warn_of_masked()
        before = self._tables["running"][:, : self._rules.players] * ~restarted[:, None]
        tables.take_actions(*game, chosen, self._chance)
        while tables.play_random_seats(*game, self._chance):
            assert self._policy
            self._policy.move(*game, self._chance)
        observations = np.empty((count, SIZE), np.int16)
        tables.describe_all(self._ruleset, self._tables, observations)
        after, finished = self._tables["running"][:, : self._rules.players], self._tables["finished"].copy()
        earned = rewards.rewards(self._reward, self._rules.variant.most_wins, before, after, finished)[:, 0]
        infos = {"action_mask": self._tables["mask"].copy(), "illegal_action": replaced}
        infos |= {
            f"_{name}": np.ones(count, bool) for name in infos
        }  # Gymnasium's way to say that all have it
        return observations, earned, finished, np.zeros(count, bool), infos

    def _checked(self, chosen: Any) -> Array:
        """Kernels check no bounds."""
        array = np.asarray(chosen)
        if array.shape != (self.num_envs,) or array.dtype.kind not in "iu":
            raise MalformedMove(
                Text(
                    "A step needs one whole number for each environment, %(count)s in all.",
                    count=self.num_envs,
                )
            )
        for extreme in (array.min(), array.max()):
            actions.checked(extreme.item())
        return np.ascontiguousarray(array, np.int64)
