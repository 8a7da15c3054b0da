"""The vector environment whose games run in the compiled simulator."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from bullheads.compiled.chance import seeded
from bullheads.engine.errors import OutOfTurn
from bullheads.envs import actions, rewards, tables
from bullheads.envs.episode import observation_space
from bullheads.envs.observations import SIZE
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.sim.state import Array, ruleset
from bullheads.text import Text

POLICY = "policy"
SIMULATED = ("random", POLICY)


class SimulatedEnv(VectorEnv[Array, Any, Any]):
    def __init__(
        self,
        num_envs: int,
        rules: RowsRules,
        opponents: Sequence[str],
        reward: str,
        strict: bool,
        most_steps: int | None,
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
        self._most_steps, self._steps = most_steps, np.zeros(num_envs, np.int64)
        self._ruleset = ruleset(rules)
        self._tables = tables.blank_tables(num_envs, rules, [bot == "random" for bot in opponents])
        self._chance: Array | None = None
        self._policy = None
        if POLICY in opponents:
            from bullheads.envs.policy import Policy  # late, as only it needs the networks

            self._policy = Policy(rules)

    def reset(
        self, *, seed: int | list[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """All tables draw from one generator, so a list of seeds makes one seed."""
        if isinstance(seed, list):
            given = [each for each in seed if each is not None]
            seed = int(seeded(*given)[0]) if given else None
        super().reset(seed=seed)
        chosen = np.asarray((options or {}).get("reset_mask", True), bool) | (self._chance is None)
        self._chance = seeded(int(self.np_random.integers(2**63)))
        self._tables["finished"] |= chosen
        self._steps *= ~chosen
        self._play(np.where(np.broadcast_to(chosen, self.num_envs), actions.WAIT, tables.NO_ACTION))
        return self._seen(np.zeros(self.num_envs, bool))

    def step(self, chosen: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        if self._chance is None:
            raise OutOfTurn(Text("No game is being played."))
        chosen = actions.checked_batch(chosen, self.num_envs)  # kernels check no bounds
        restarted = self._tables["finished"].copy()
        replaced = actions.masked_in_batch(chosen, self._tables["mask"], restarted, self._strict)
        if replaced.any():
            actions.warn_of_masked()
        before = self._tables["running"][:, : self._rules.players] * ~restarted[:, None]
        self._play(chosen)
        observations, infos = self._seen(replaced)
        after, finished = self._tables["running"][:, : self._rules.players], self._tables["finished"].copy()
        earned = rewards.rewards(self._reward, self._rules.variant.most_wins, before, after, finished)[:, 0]
        self._steps = np.where(restarted, 0, self._steps + 1)
        truncated = self._steps >= (self._most_steps or np.inf)
        self._tables["finished"] |= truncated
        return observations, earned, finished, truncated, infos

    def _play(self, chosen: Array) -> None:
        """The learners' actions, and the bots' moves up to the learners' next decisions."""
        assert self._chance is not None
        tables.take_actions(self._ruleset, self._tables, chosen, self._chance)
        while tables.play_random_seats(self._ruleset, self._tables, self._chance):
            assert self._policy
            self._policy.move(self._ruleset, self._tables, self._chance)

    def _seen(self, replaced: Array) -> tuple[Array, dict[str, Any]]:
        observations = np.empty((self.num_envs, SIZE), np.int16)
        tables.describe_all(self._ruleset, self._tables, observations)
        infos = {"action_mask": self._tables["mask"].copy(), "illegal_action": replaced}
        # Gymnasium's way to say that every environment has the entry.
        return observations, infos | {f"_{name}": np.ones(self.num_envs, bool) for name in infos}
