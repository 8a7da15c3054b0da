"""The Gymnasium environment: one learner against bots."""

from collections.abc import Sequence
from contextlib import ExitStack
from os import PathLike
from typing import Any, SupportsIndex

from gymnasium import Env

from bullheads.bots.budget import Budget
from bullheads.bots.errors import UnknownBot
from bullheads.engine.errors import IllegalMove, InvalidSetup
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.engine.rules import Rules
from bullheads.engine.view import View
from bullheads.envs.actions import VERSION, mask_of, observe
from bullheads.envs.episode import RENDER_MODES, Episodes, plain, spaces_of
from bullheads.games import definition_of
from bullheads.games.encoding import Array
from bullheads.games.levels import NamedBot
from bullheads.outside.answers import move_returned
from bullheads.outside.errors import BotFailed
from bullheads.outside.making import Chooser, Player, as_player, make_bot
from bullheads.outside.names import Entrant, check_bot, outsider
from bullheads.text import Text

ENV_ID = f"Bullheads-v{VERSION}"
POLICY = "policy"
Opponents = Player | PathLike[str] | Sequence[Player | PathLike[str]]
_METADATA = {"render_modes": list(RENDER_MODES), "render_fps": 1}


def learner_env(
    variant: str = "classic",
    players: int = 4,
    opponents: Opponents = "random",
    *,
    reward: str = "bulls",
    strict: bool = True,
    render_mode: str | None = None,
    **options: object,
) -> Env[Array, Any]:
    """`opponents` is a bot, its class or its name, or one for each other seat, clockwise from the learner."""
    episodes = Episodes(variant, players, options, reward, strict, render_mode)
    return _LearnerEnv(episodes, opponents_by_seat(opponents, episodes.game.rules))


# `gymnasium.make` looks here to see whether it can offer modes such as "ansi_list".
learner_env.metadata = _METADATA  # type: ignore[attr-defined]


def opponents_by_seat(opponents: Opponents, rules: Rules) -> list[Player]:
    players, several = rules.players, isinstance(opponents, Sequence) and not isinstance(opponents, str)
    bots = list(map(as_player, opponents if several else [opponents] * (players - 1)))  # type: ignore[arg-type]
    if len(bots) != players - 1:
        facts = {"players": players, "need": players - 1, "got": len(bots)}
        raise InvalidSetup(
            Text("With players=%(players)s, “opponents” needs %(need)s, not %(got)s.", **facts)
        )
    for bot in bots:
        if bot == POLICY and not definition_of(rules).simulator(rules):
            raise UnknownBot(Text("“policy” is a network, and none was trained for these rules."))
        if bot != POLICY and isinstance(bot, str):
            check_bot(bot, rules)
    return bots


def with_programs(opponents: list[Player], running: ExitStack) -> list[Player]:
    """Each program as a bot, which plays its seat in all games until `running` is closed."""
    return [
        running.enter_context(make_bot(str(bot)))
        if (entrant := _entrant(bot)) and not entrant.is_class
        else bot
        for bot in opponents
    ]


def _entrant(bot: Player) -> Entrant | None:
    return outsider(bot) if isinstance(bot, str) and bot != POLICY else None


def _made(bot: Player, seed: int) -> Chooser:
    if bot == POLICY:
        return NamedBot("expert", Budget(), seed)
    return make_bot(bot, seed) if isinstance(bot, str | type) else bot


def _move_by(bot: Chooser, view: View) -> Move:
    """As in the arena, a bot may answer with just the card or row."""
    choice = bot.choose(view)
    try:
        return move_returned(choice, view)
    except BotFailed:
        facts = {"seat": view.seat, "choice": plain(choice)}
        raise IllegalMove(
            Text("The bot in seat %(seat)s chose %(choice).80r, which is not legal.", **facts)
        ) from None


class _LearnerEnv(Env[Array, Any]):
    metadata = _METADATA

    def __init__(self, episodes: Episodes, opponents: list[Player]) -> None:
        self._episodes, self.render_mode, self._running = episodes, episodes.render_mode, ExitStack()
        self._opponents = with_programs(opponents, self._running)
        self._classes = {
            place for place, bot in enumerate(self._opponents) if _entrant(bot) or isinstance(bot, type)
        }
        self._bots: list[Chooser] = []
        self.observation_space, self.action_space = spaces_of(episodes.encoding)
        self.rules, self.seat = episodes.game.rules, 0

    @property
    def game(self) -> Game:
        """It holds every hand."""
        return self._episodes.game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        self._episodes.begin(int(self.np_random.integers(2**63)))
        rng = self._episodes.rng
        self.seat = rng.randrange(self.game.rules.players)
        # A class may be slow to make, so it is made anew only when that lets a seed repeat its play.
        kept = self._classes if self._bots and seed is None else ()
        seeds = [rng.getrandbits(64) for _ in self._opponents]
        self._bots = [
            self._bots[place] if place in kept else _made(bot, seeds[place])
            for place, bot in enumerate(self._opponents)
        ]
        return self._next_decision(replaced=False)

    def step(self, action: SupportsIndex) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        move, replaced = self._episodes.move_for(self.seat, action)
        self._episodes.play(move)
        observation, info = self._next_decision(replaced)
        return observation, float(self._episodes.rewards()[self.seat]), self.game.finished, False, info

    def action_masks(self) -> Array:
        """Under the name that Stable-Baselines3's MaskablePPO looks for."""
        return mask_of(self.game.view(self.seat)).astype(bool)

    def render(self) -> Any:
        return self._episodes.render()

    def close(self) -> None:
        self._running.close()

    def _next_decision(self, replaced: bool) -> tuple[Array, dict[str, Any]]:
        while (owing := self.game.waiting_for) and self.seat not in owing:
            bot = self._bots[(owing[0] - self.seat - 1) % self.game.rules.players]
            self._episodes.play(_move_by(bot, self.game.view(owing[0])))
        self._episodes.show()
        view = self.game.view(self.seat)
        return observe(view), {"action_mask": mask_of(view), "illegal_action": replaced}
