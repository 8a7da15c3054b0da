"""The PettingZoo environments."""

from collections.abc import Mapping
from typing import Any, SupportsIndex, TypeVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv, ParallelEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from bullheads.engine.errors import MalformedMove, OutOfTurn
from bullheads.engine.game import Game
from bullheads.envs.actions import VERSION, mask_of, observe
from bullheads.envs.episode import RENDER_MODES, Episodes, spaces_of
from bullheads.envs.picture import agents
from bullheads.games.encoding import Array
from bullheads.text import Text

Observation = dict[str, Array]
Infos = dict[str, dict[str, bool]]
T = TypeVar("T")


def env(
    variant: str = "classic",
    players: int = 4,
    *,
    reward: str = "bulls",
    strict: bool = True,
    render_mode: str | None = None,
    **options: object,
) -> AECEnv:
    """The seats that owe a move act one after another. A pick stays secret until all have picked."""
    episodes = Episodes(variant, players, options, reward, strict, render_mode)
    return OrderEnforcingWrapper(_TurnByTurn(episodes))


def parallel_env(
    variant: str = "classic",
    players: int = 4,
    *,
    reward: str = "bulls",
    strict: bool = True,
    render_mode: str | None = None,
    **options: object,
) -> ParallelEnv:
    """All seats act at once. One that owes no move waits."""
    return _AllAtOnce(Episodes(variant, players, options, reward, strict, render_mode))


class _Seats:
    """What both kinds share."""

    def __init__(self, episodes: Episodes) -> None:
        self._episodes, self.render_mode = episodes, episodes.render_mode
        self.metadata = {
            "name": f"bullheads_v{VERSION}",
            "render_modes": list(RENDER_MODES),
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self.possible_agents = agents(episodes.game)
        self.agents: list[str] = []
        self.action_spaces, self.observation_spaces = {}, {}
        for agent in self.possible_agents:
            observations, self.action_spaces[agent] = spaces_of(episodes.encoding)
            masks = spaces.Box(0, 1, (episodes.encoding.actions,), np.int8)
            self.observation_spaces[agent] = spaces.Dict(observation=observations, action_mask=masks)

    @property
    def game(self) -> Game:
        """It holds every hand."""
        return self._episodes.game

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def observe(self, agent: str) -> Observation:
        view = self.game.view(self.possible_agents.index(agent))
        return {"observation": observe(view), "action_mask": mask_of(view)}

    def render(self) -> str | Array | None:
        return self._episodes.render()

    def close(self) -> None:
        pass

    def _begin(self, seed: int | None) -> None:
        self._episodes.begin(seed)
        self._episodes.show()
        self.agents = self.possible_agents.copy()

    def _for_all(self, value: T) -> dict[str, T]:
        return dict.fromkeys(self.agents, value)

    def _rewards(self) -> dict[str, float]:
        return dict(zip(self.possible_agents, self._episodes.rewards().tolist(), strict=True))

    def _infos(self, replaced: Mapping[str, bool]) -> Infos:
        return {agent: {"illegal_action": replaced.get(agent, False)} for agent in self.possible_agents}


class _TurnByTurn(_Seats, AECEnv):
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._begin(seed)
        self.rewards, self._cumulative_rewards = self._for_all(0.0), self._for_all(0.0)
        self.terminations, self.truncations = self._for_all(False), self._for_all(False)
        self.infos = self._infos({})
        self.agent_selection = self.agents[self.game.waiting_for[0]]

    def step(self, action: SupportsIndex) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        move, replaced = self._episodes.move_for(self.agents.index(agent), action)
        self._episodes.play(move)
        self._episodes.show()
        self.infos[agent] = {"illegal_action": replaced}
        self._cumulative_rewards[agent], self.rewards = 0.0, self._rewards()
        self._accumulate_rewards()
        self.terminations = self._for_all(self.game.finished)
        self.agent_selection = self.agents[min(self.game.waiting_for, default=0)]


class _AllAtOnce(_Seats, ParallelEnv):
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        self._begin(seed)
        return self._observations(), self._infos({})

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        if not self.agents:
            raise OutOfTurn(Text("No game is being played."))
        owing = {self.agents[seat]: seat for seat in self.game.waiting_for}
        if missing := owing.keys() - actions.keys():
            raise MalformedMove(Text("There is no action for %(agent)s.", agent=min(missing)))
        # All are checked before any is made, so a refused step changes nothing.
        for agent in self.agents:
            if agent not in owing and actions.get(agent) is not None:
                self._episodes.check_waiting(actions[agent])
        moves = {agent: self._episodes.move_for(seat, actions[agent]) for agent, seat in owing.items()}
        for move, _ in moves.values():
            # A lower seat's open move may have ruled it out, as by buying the last tiles. It then acts again.
            if move in self.game.legal_moves(move.seat):
                self._episodes.play(move)
        self._episodes.show()
        terminations, truncations = self._for_all(self.game.finished), self._for_all(False)
        self.agents = [] if self.game.finished else self.agents
        infos = self._infos({agent: replaced for agent, (_, replaced) in moves.items()})
        return self._observations(), self._rewards(), terminations, truncations, infos

    def _observations(self) -> dict[str, Observation]:
        return {agent: self.observe(agent) for agent in self.possible_agents}
