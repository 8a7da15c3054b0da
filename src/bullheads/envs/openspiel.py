"""Importing this registers the OpenSpiel game `bullheads`."""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from importlib.util import find_spec
from random import Random
from typing import Any, Self

import numpy as np

from bullheads.engine.dealing import NOTHING, Dealt
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.engine.options import OPTIONS
from bullheads.engine.variants import MAX_PLAYERS, MIN_PLAYERS
from bullheads.envs import rewards
from bullheads.envs.actions import encoding_of, legal_actions, masked, move_of, observe
from bullheads.envs.picture import picture
from bullheads.extras import MissingExtra, needing
from bullheads.games import definition_of
from bullheads.games.dealer import Dealer
from bullheads.games.encoding import Encoding
from bullheads.text import Text

if sys.version_info >= (3, 15) and not find_spec("pyspiel"):
    raise MissingExtra(Text("The extra bullheads[rl] brings OpenSpiel only up to Python 3.14."))
with needing("rl"):
    import pyspiel

__all__: list[str] = []

# 0 and false leave an option as it is. OpenSpiel needs a longest game, so there is no target.
_PARAMETERS: dict[str, Any] = {"variant": "classic", "players": 4, "deals": 0} | {
    name: 0 if option.span else False for name, option in OPTIONS.items() if option.changes
}
_TYPE = pyspiel.GameType(
    short_name="bullheads",
    long_name="6 nimmt! and its family",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=MAX_PLAYERS,
    min_num_players=MIN_PLAYERS,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_PARAMETERS,
)


@dataclass(frozen=True)
class _Progress:
    """A game, and what has been drawn so far for its next deal."""

    game: Game
    dealer: Dealer
    drawn: tuple[object, ...] = ()
    earlier: tuple[Game, ...] = ()  # as each deal before this one ended

    def __deepcopy__(self, _: object) -> Self:
        return self  # OpenSpiel clones a state by a deep copy

    def drawing(self, outcome: object) -> Self:
        drawn = (*self.drawn, outcome)
        if len(drawn) < self.dealer.count:
            return replace(self, drawn=drawn)
        return self.dealing(self.dealer.dealt(drawn))

    def at(self, game: Game) -> Self:
        progress = replace(self, game=game)
        return progress.dealing(NOTHING) if game.needs_deal and not game.needs_shuffle else progress

    def dealing(self, dealt: Dealt) -> Self:
        earlier = (*self.earlier, self.game) if self.game.deal_number else ()
        return replace(self, game=self.game.deal(dealt), drawn=(), earlier=earlier)


class _Game(pyspiel.Game):
    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        given = _PARAMETERS | (parameters or {})
        options = {name: value for name, value in given.items() if value and name in OPTIONS}
        game = Game.new(given["variant"], given["players"], **options)
        if game.rules.target:
            game = Game.new(given["variant"], given["players"], **options, deals=1)
        rules, self._encoding = game.rules, encoding_of(game.rules)
        dealer = definition_of(rules).dealer(rules)
        self._start, self._deals = _Progress(game, dealer).at(game), rules.deals or 1
        most = self._deals * self._encoding.most_points
        info = pyspiel.GameInfo(
            num_distinct_actions=self._encoding.wait,
            max_chance_outcomes=len(dealer.outcomes),
            num_players=rules.players,
            min_utility=-most,
            max_utility=most,
            utility_sum=0.0,
            max_game_length=self._deals * self._encoding.most_moves,
        )
        super().__init__(_TYPE, info, given)

    def __reduce__(self) -> tuple[Any, ...]:
        return _Game, (self.get_parameters(),)  # OpenSpiel's own way would skip `__init__`

    def new_initial_state(self) -> "_State":
        return _State(self, self._start)

    def max_chance_nodes_in_history(self) -> int:
        return self._deals * self._start.dealer.count

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "_Observer":
        if isinstance(kind, dict):  # OpenSpiel's call when no kind is asked for
            kind, parameters = None, kind
        if parameters or (
            kind and not (kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER)
        ):
            raise ValueError("An observation is what one player knows, and has no parameters.")
        return _Observer(self._encoding, recall=bool(kind and kind.perfect_recall))


class _State(pyspiel.State):
    def __init__(self, game: _Game, progress: _Progress) -> None:
        super().__init__(game)
        self._progress = progress

    @property
    def game(self) -> Game:
        """It holds every hand."""
        return self._progress.game

    def remembered(self, seat: int) -> Iterator[str]:
        """All that the seat has seen, a line for each deal."""
        for game in (*self._progress.earlier, self.game):
            view, hands = game.view(seat), game.history[-1].dealt.hands
            hand, opened = hands[seat] if hands else (), self._progress.dealer.seen(game, seat)
            yield f"totals {view.totals}; dealt {hand}; opened {opened}: {_spelled(view.moves)}"

    @property
    def _encoding(self) -> Encoding:
        return encoding_of(self.game.rules)

    def current_player(self) -> int:
        if self.game.waiting_for:
            return self.game.waiting_for[0]
        return int(pyspiel.PlayerId.TERMINAL if self.game.finished else pyspiel.PlayerId.CHANCE)

    def is_terminal(self) -> bool:
        return self.game.finished

    def chance_outcomes(self) -> list[tuple[int, float]]:
        dealer = self._progress.dealer
        possible = dealer.possible(self._progress.drawn)
        return [
            (action, 1 / len(possible)) for action, each in enumerate(dealer.outcomes) if each in possible
        ]

    def _legal_actions(self, player: int) -> list[int]:
        return legal_actions(self.game.view(player))

    def _apply_action(self, action: int) -> None:
        if self.game.needs_deal:
            if action not in (legal := [outcome for outcome, _ in self.chance_outcomes()]):
                raise masked(action, legal)
            self._progress = self._progress.drawing(self._progress.dealer.outcomes[action])
        else:
            move = move_of(self.game.view(self.current_player()), action)
            self._progress = self._progress.at(self.game.play(move))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"card {self._progress.dealer.outcomes[action]}"
        return self._encoding.action_name(action)

    def returns(self) -> list[float]:
        totals = np.array(self.game.totals) * self.game.finished
        return list(rewards.rewards("lead", self.game.rules, 0 * totals, totals, True).tolist())

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A state that the player cannot tell from this one, with this deal's hidden cards drawn again."""
        rng, history, dealer = Random(sampler()), self.full_history(), self._progress.dealer
        actions = [step.action for step in history]
        drawn = [index for index, step in enumerate(history) if step.player == pyspiel.PlayerId.CHANCE]
        if drawn and len(drawn) == self.game.deal_number * dealer.count:  # else drafted, or passed on
            places = drawn[-dealer.count :]
            outcomes = [dealer.outcomes[actions[place]] for place in places]
            again = dealer.in_order(dealer.dealt_again(self.game, player, outcomes, rng))
            for place, outcome in zip(places, again, strict=True):
                actions[place] = dealer.outcomes.index(outcome)
        state: _State = self.get_game().new_initial_state()
        hidden = self._hidden_from(player)
        for index, action in enumerate(actions):
            if kind := hidden.get(index):
                moves = [move for move in state.game.legal_moves(state.current_player()) if move.kind == kind]
                action = self._encoding.action_of(rng.choice(moves))
            state.apply_action(action)
        return state

    def _hidden_from(self, player: int) -> dict[int, str]:
        """The kinds of the others' secret moves, by place in the history. Open ones may lie between."""
        secret = {
            (move.seat, self._encoding.action_of(move)): move.kind
            for move in _secret_moves(self.game)
            if move.seat != player
        }
        places = {(step.player, step.action): index for index, step in enumerate(self.full_history())}
        return {places[made]: kind for made, kind in secret.items()}

    def __str__(self) -> str:
        picks = _spelled(_secret_moves(self.game))
        table = picture(self.game) if self.game.deal_number else ""
        return f"{table}\npicks: {picks}\ndrawn: {list(self._progress.drawn)}"


class _Observer:
    def __init__(self, encoding: Encoding, recall: bool) -> None:
        tensor = np.zeros(len(encoding.highs), np.float32)
        self._recall, self.tensor = recall, None if recall else tensor
        self.dict = {} if recall else {name: tensor[part] for name, part in encoding.layout.items()}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = observe(state.game.view(player)) if state.game.deal_number else 0

    def string_from(self, state: _State, player: int) -> str:
        if not state.game.deal_number:
            return f"seat {player}"
        view = state.game.view(player)
        now = f"seat {player}; pick {view.pick}; waiting for {view.waiting_for}"
        if view.pick is None and (own := [move for move in _secret_moves(state.game) if move.seat == player]):
            now += f"; made {_spelled(own)}"
        if not self._recall:
            return f"{now}\n{view!r}"
        return "\n".join([now, *state.remembered(player)])


def _secret_moves(game: Game) -> Sequence[Move]:
    return game.history[-1].moves[len(game.view().moves) :] if game.decision else ()


def _spelled(moves: Sequence[Move]) -> str:
    return " ".join(f"{m.seat}{m.kind[0]}{m.value}{f'>{m.on}' if m.on else ''}" for m in moves)


pyspiel.register_game(_TYPE, _Game)
