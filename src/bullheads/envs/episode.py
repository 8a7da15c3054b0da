"""One game after another on the Python rules, as every environment but the simulated one plays them."""

from collections.abc import Mapping
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces

from bullheads.engine.errors import InvalidSetup, OutOfTurn
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.envs import actions, rewards
from bullheads.envs.picture import picture
from bullheads.games.encoding import Array, Encoding
from bullheads.text import Text

RENDER_MODES = ("ansi", "human", "rgb_array")


def spaces_of(encoding: Encoding) -> tuple[spaces.Box, "spaces.Discrete[np.int64]"]:
    """Those of the observations and the actions."""
    return spaces.Box(encoding.lows, encoding.highs, dtype=np.int16), spaces.Discrete(encoding.actions)


def plain(value: Any) -> Any:
    """Sweeps and networks give NumPy's numbers in place of Python's."""
    return value.item() if isinstance(value, np.generic) else value


class Episodes:
    def __init__(
        self,
        variant: str,
        players: int,
        options: Mapping[str, object],
        reward: str,
        strict: bool,
        render_mode: str | None,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            facts = {"modes": ", ".join(RENDER_MODES), "mode": render_mode}
            raise InvalidSetup(Text("A render mode is one of %(modes)s, not %(mode).40r.", **facts))
        self._fresh = self.game = Game.new(variant, players, **options)
        self.encoding = actions.encoding_of(self.game.rules)
        self._reward, self._strict = rewards.check_kind(reward), strict
        self.rng, self.render_mode = Random(), render_mode

    def begin(self, seed: int | None) -> None:
        if seed is not None:
            self.rng.seed(int(seed))
        self.game = self._fresh.deal(self.rng)
        self._rewarded = np.zeros(self.game.rules.players, int)

    def move_for(self, seat: int, action: SupportsIndex) -> tuple[Move, bool]:
        """The move, and whether it stands in for a masked action."""
        view = self.game.view(seat)
        if view.decision is None:
            raise OutOfTurn(Text("The game is over."))
        if self._strict or actions.checked(action, self.encoding.wait) in actions.legal_actions(view):
            return actions.move_of(view, action), False
        actions.warn_of_masked()
        return self.rng.choice(view.legal_moves), True

    def check_waiting(self, action: SupportsIndex) -> None:
        """The action of a seat that owes no move."""
        if self._strict and (number := actions.checked(action, self.encoding.wait)) != self.encoding.wait:
            raise actions.masked(number, [self.encoding.wait])

    def play(self, move: Move) -> None:
        game = self.game.play(move)
        self.game = game.deal(self.rng) if game.needs_deal else game

    def rewards(self) -> Array:
        """By seat, since they were last asked for."""
        view = self.game.view()
        before, self._rewarded = self._rewarded, np.add(view.totals, view.scores)
        return rewards.rewards(self._reward, self.game.rules, before, self._rewarded, self.game.finished)

    def render(self) -> str | Array | None:
        self.show()
        if self.render_mode == "rgb_array":
            from bullheads.envs.image import image  # late, as only it needs Pillow

            return image(self.game)
        return picture(self.game) if self.render_mode == "ansi" else None

    def show(self) -> None:
        """After a reset or a step."""
        if self.render_mode == "human":
            print(picture(self.game), end="\n\n")
