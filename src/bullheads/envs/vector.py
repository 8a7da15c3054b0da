"""Gymnasium's vector environments: many learners, each against bots."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import SyncVectorEnv, VectorEnv

from bullheads.engine.errors import InvalidSetup, OutOfTurn
from bullheads.engine.game import Game
from bullheads.envs import actions
from bullheads.envs.episode import plain
from bullheads.envs.learner import ENV_ID, POLICY, Opponents, opponents_by_seat, with_programs
from bullheads.envs.simulated import SimulatedEnv
from bullheads.games import definition_of
from bullheads.games.encoding import Array
from bullheads.text import Text


def vector_env(
    num_envs: int = 1024,
    variant: str = "classic",
    players: int = 4,
    opponents: Opponents = "random",
    *,
    reward: str = "bulls",
    strict: bool = True,
    render_mode: str | None = None,
    max_episode_steps: int | None = None,
    **options: Any,
) -> VectorEnv[Array, Any, Any]:
    """Many `learner_env`s. Against `random` and `policy`, they run in the game's simulator, if it has one."""
    rules = Game.new(variant, players, **options).rules
    bots, count = opponents_by_seat(opponents, rules), _from_one("num_envs", num_envs)
    unlimited = max_episode_steps in (None, -1)  # as for `gymnasium.make`
    most_steps = None if unlimited else _from_one("max_episode_steps", max_episode_steps)
    simulator = definition_of(rules).simulator(rules)
    if simulator and render_mode is None and all(bot in ("random", POLICY) for bot in bots):
        tables = simulator.tables(count, [bot == "random" for bot in bots])
        return SimulatedEnv(tables, rules, reward, strict, most_steps)
    bots = with_programs(bots, running := ExitStack())  # one process a seat, however many games there are
    options |= {"variant": variant, "players": players, "opponents": bots, "reward": reward, "strict": strict}
    make = partial(
        gymnasium.make, ENV_ID, most_steps, disable_env_checker=True, render_mode=render_mode, **options
    )
    return _OnTheRules(make, count, strict, running)


def _from_one(name: str, value: object) -> int:
    if type(number := plain(value)) is not int or number < 1:
        raise InvalidSetup(Text("%(name)s is a whole number from 1, not %(got).40r.", name=name, got=number))
    return number


class _OnTheRules(SyncVectorEnv):
    """All actions are checked before any is made, so a refused step changes no game."""

    def __init__(
        self, make: Callable[[], gymnasium.Env[Array, Any]], count: int, strict: bool, running: ExitStack
    ) -> None:
        super().__init__([make] * count)
        self._strict, self._running = strict, running
        self.rules = self.get_attr("rules")[0]
        self._restarting: Array | None = None

    def reset(
        self, *, seed: int | list[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        chosen = np.asarray((options or {}).get("reset_mask", True))
        seen: tuple[Any, dict[str, Any]] = super().reset(seed=seed, options=options)
        self._restarting = (
            np.zeros(self.num_envs, bool) if self._restarting is None else self._restarting & ~chosen
        )
        return seen

    def close_extras(self, **kwargs: Any) -> None:
        super().close_extras(**kwargs)
        self._running.close()

    def step(self, chosen: Any) -> tuple[Any, Array, Array, Array, dict[str, Any]]:
        if self._restarting is None:
            raise OutOfTurn(Text("No game is being played."))
        masks = np.array(self.call("action_masks"))
        chosen, _ = actions.checked_batch(chosen, masks, self._restarting, self._strict)
        outcome: tuple[Any, Array, Array, Array, dict[str, Any]] = super().step(chosen)
        self._restarting = outcome[2] | outcome[3]
        return outcome
