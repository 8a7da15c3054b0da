"""The beginner's wrapper: an action is a place in the hand, and the observation says what it would do."""

from functools import lru_cache
from typing import Any, SupportsFloat, SupportsIndex, overload

import numpy as np
from gymnasium import Env, Wrapper, spaces
from gymnasium.utils import RecordConstructorArgs
from gymnasium.vector import VectorEnv, VectorWrapper
from gymnasium.vector.utils import batch_space

from bullheads.bots.bot import owed_moves
from bullheads.engine.errors import InvalidSetup, OutOfTurn
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.envs.actions import checked, checked_batch, encoding_of, move_of, observe
from bullheads.envs.episode import spaces_of
from bullheads.games.encoding import Array
from bullheads.games.rows.slots import FEATURES, SlotEncoding, Slots
from bullheads.text import Text

SLOT_FEATURES = tuple(FEATURES)

_slot_encoding_of = lru_cache(maxsize=64)(SlotEncoding)


@overload
def hand_slots(env: Env[Array, Any]) -> Env[Array, Any]: ...
@overload
def hand_slots(env: VectorEnv[Array, Any, Any]) -> VectorEnv[Array, Any, Any]: ...
def hand_slots(env: Any) -> Any:
    """A `learner_env` or a `vector_env`, with a slot for each card in the hand."""
    if isinstance(env, Env | VectorEnv) and (rules := getattr(env.unwrapped, "rules", None)):
        several = isinstance(env, VectorEnv)
        shown = getattr(env, "single_observation_space" if several else "observation_space")
        if shown == spaces_of(encoding_of(rules))[0]:
            return _VectorHandSlots(env) if several else _HandSlots(env)
    raise InvalidSetup(
        Text("hand_slots takes a learner_env or a vector_env whose observations are unchanged.")
    )


def slots_of(view: View) -> tuple[Array, Array]:
    """The observation and the mask that `hand_slots` would give the seat with this view."""
    slots = _slots_of(view)
    return slots.features[0], slots.masks[0]


def move_of_slot(view: View, slot: SupportsIndex) -> Move:
    """The move that an action of `hand_slots` makes for the seat with this view."""
    return move_of(view, _action(_slots_of(view), slot))


def _slots_of(view: View) -> Slots:
    encoding = _slot_encoding_of(view.rules)
    owed_moves(view)  # an observation shows the decision that the game waits for, from whomever
    return encoding.slots(observe(view)[None])


def _action(slots: Slots, slot: SupportsIndex) -> int:
    actions = slots.actions[0]
    return int(actions[checked(slot, len(actions) - 1)])


class _Showing:
    """Keeps the slots that the learner saw last, to which its next action refers."""

    def __init__(self, env: Any) -> None:
        self._encoding = _slot_encoding_of(env.unwrapped.rules)
        self._slots: Slots | None = None
        self.observation_space = spaces.Box(0, self._encoding.highs, dtype=np.float32)
        self.action_space = spaces.Discrete(self._encoding.count)

    @property
    def slots(self) -> Slots:
        if self._slots is None:
            raise OutOfTurn(Text("No game is being played."))
        return self._slots

    def show(self, observations: Array) -> tuple[Array, Array]:
        """The features, and the masks as an info holds them."""
        self._slots = self._encoding.slots(observations)
        return self._slots.features, self._slots.masks.astype(np.int8)


class _HandSlots(Wrapper[Array, Any, Array, Any], RecordConstructorArgs):
    def __init__(self, env: Any) -> None:
        RecordConstructorArgs.__init__(self)  # so that Gymnasium can make it again from its spec
        super().__init__(env)
        self._showing = _Showing(env)
        self.observation_space, self.action_space = (
            self._showing.observation_space,
            self._showing.action_space,
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        return self._shown(*self.env.reset(seed=seed, options=options))

    def step(self, action: SupportsIndex) -> tuple[Array, SupportsFloat, bool, bool, dict[str, Any]]:
        observation, reward, ended, truncated, info = self.env.step(_action(self._showing.slots, action))
        features, info = self._shown(observation, info)
        return features, reward, ended, truncated, info

    def action_masks(self) -> Array:
        """Under the name that Stable-Baselines3's MaskablePPO looks for."""
        return np.array(self._showing.slots.masks[0])

    def _shown(self, observation: Array, info: dict[str, Any]) -> tuple[Array, dict[str, Any]]:
        features, masks = self._showing.show(observation[None])
        return features[0], info | {"action_mask": masks[0]}


class _VectorHandSlots(VectorWrapper):
    def __init__(self, env: Any) -> None:
        super().__init__(env)
        self._showing = _Showing(env)
        self.single_observation_space = self._showing.observation_space
        self.single_action_space = self._showing.action_space
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: Any = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        return self._shown(*self.env.reset(seed=seed, options=options))

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        slots = self._showing.slots
        chosen, _ = checked_batch(actions, slots.masks, np.zeros(self.num_envs, bool), strict=False)
        meant = slots.actions[np.arange(self.num_envs), chosen]
        observations, rewards, ended, truncated, infos = self.env.step(meant)
        features, infos = self._shown(observations, infos)
        return features, rewards, ended, truncated, infos

    def _shown(self, observations: Array, infos: dict[str, Any]) -> tuple[Array, dict[str, Any]]:
        features, masks = self._showing.show(observations)
        return features, infos | {"action_mask": masks, "_action_mask": np.ones(self.num_envs, bool)}
