"""Importing this registers the OpenSpiel game `bullheads`."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib.util import find_spec
from random import Random
from typing import Any, Self

import numpy as np

from bullheads.engine.cards import Card, Cards
from bullheads.engine.dealing import NOTHING, Dealt
from bullheads.engine.game import Game
from bullheads.engine.options import OPTIONS
from bullheads.engine.variants import MAX_PLAYERS, MIN_PLAYERS
from bullheads.engine.view import View
from bullheads.envs import rewards
from bullheads.envs.actions import encoding_of, legal_actions, masked, move_of, observe
from bullheads.envs.picture import picture
from bullheads.extras import MissingExtra, needing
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
    """A game, and the cards drawn so far for its next deal, in the order of `Encoding.drawable`."""

    game: Game
    shape: Dealt  # of any shuffled deal
    drawn: Cards = ()
    earlier: tuple[Game, ...] = ()  # as each deal before this one ended

    def __deepcopy__(self, _: object) -> Self:
        return self  # OpenSpiel clones a state by a deep copy

    def drawing(self, card: Card) -> Self:
        drawn, players = (*self.drawn, card), len(self.shape.hands)
        if len(drawn) < len(_in_order(self.shape)):
            return replace(self, drawn=drawn)
        rows, held = len(self.shape.rows), len(drawn) - len(self.shape.draw)
        hands = [drawn[rows + seat : held : players] for seat in range(players)]
        return self.dealing(Dealt(drawn[:rows], hands, drawn[held:]))

    def at(self, game: Game) -> Self:
        progress = replace(self, game=game)
        return progress.dealing(NOTHING) if game.needs_deal and not game.needs_shuffle else progress

    def dealing(self, dealt: Dealt) -> Self:
        earlier = (*self.earlier, self.game) if self.game.deal_number else ()
        return replace(self, game=self.game.deal(dealt), drawn=(), earlier=earlier)


def _in_order(dealt: Dealt) -> list[Card]:
    return [*dealt.rows, *(card for cards in zip(*dealt.hands, strict=True) for card in cards), *dealt.draw]


def _dealt_again(view: View, dealt: Dealt, rng: Random) -> Dealt:
    """With other cards in place of the unseen ones. Hands rise, so that their order tells nothing."""
    unseen = set(view.unseen)
    hands = [
        sorted(set(hand) - unseen | unseen.intersection(guessed))
        for hand, guessed in zip(dealt.hands, view.rules.guess(view, rng).hands, strict=True)
    ]
    rest = sorted(unseen.difference(*hands))
    rng.shuffle(rest)
    return Dealt(dealt.rows, hands, [rest.pop() if card in unseen else card for card in dealt.draw])


class _Game(pyspiel.Game):
    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        given = _PARAMETERS | (parameters or {})
        options = {name: value for name, value in given.items() if value and name in OPTIONS}
        game = Game.new(given["variant"], given["players"], **options)
        if game.rules.target:
            game = Game.new(given["variant"], given["players"], **options, deals=1)
        rules, self._encoding = game.rules, encoding_of(game.rules)
        self._start, self._deals = _Progress(game, rules.shuffle(Random(0))).at(game), rules.deals or 1
        most = self._deals * self._encoding.most_points
        info = pyspiel.GameInfo(
            num_distinct_actions=self._encoding.wait,
            max_chance_outcomes=len(self._encoding.cards),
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
        return self._deals * len(_in_order(self._start.shape))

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

    @property
    def earlier(self) -> tuple[Game, ...]:
        return self._progress.earlier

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
        cards = set(self._encoding.drawable(self._progress.drawn))
        return [(action, 1 / len(cards)) for action, card in enumerate(self._encoding.cards) if card in cards]

    def _legal_actions(self, player: int) -> list[int]:
        return legal_actions(self.game.view(player))

    def _apply_action(self, action: int) -> None:
        if self.game.needs_deal:
            if action not in (legal := [outcome for outcome, _ in self.chance_outcomes()]):
                raise masked(action, legal)
            self._progress = self._progress.drawing(self._encoding.cards[action])
        else:
            move = move_of(self.game.view(self.current_player()), action)
            self._progress = self._progress.at(self.game.play(move))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"card {self._encoding.cards[action]}"
        return self._encoding.action_name(action)

    def returns(self) -> list[float]:
        totals = np.array(self.game.totals) * self.game.finished
        return list(rewards.rewards("lead", self.game.rules, 0 * totals, totals, True).tolist())

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A state that the player cannot tell from this one, with this deal's hidden cards drawn again."""
        rng, history, view = Random(sampler()), self.full_history(), self.game.view(player)
        actions, (dealt, moves) = [step.action for step in history], self.game.history[-1]
        drawn = [index for index, step in enumerate(history) if step.player == pyspiel.PlayerId.CHANCE]
        count, rows, players = len(_in_order(dealt)), len(dealt.rows), len(dealt.hands)
        if drawn and len(drawn) == self.game.deal_number * count:  # else drafted, or passed on
            places, again = drawn[-count:], _in_order(_dealt_again(view, dealt, rng))
            own = places[rows + player : count - len(dealt.draw) : players]
            for place, card in zip(places, again, strict=True):
                if place not in own:
                    actions[place] = self._encoding.cards.index(card)
        state: _State = self.get_game().new_initial_state()
        secret = len(moves) - len(view.moves)
        for index, action in enumerate(actions):
            picks_again = index >= len(actions) - secret and state.current_player() != player
            state.apply_action(rng.choice(state.legal_actions()) if picks_again else action)
        return state

    def __str__(self) -> str:
        picks = [self.game.view(seat).pick for seat in range(self.num_players()) if self.game.decision]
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
        if not self._recall:
            return f"{now}\n{view!r}"
        return "\n".join([now, *(_remembered(game, player) for game in (*state.earlier, state.game))])


def _remembered(game: Game, seat: int) -> str:
    """All that the seat has seen of the game's latest deal."""
    view, dealt = game.view(seat), game.history[-1].dealt
    unseen, hand = set(view.unseen), dealt.hands[seat] if dealt.hands else ()
    opened = [*view.start, *(card for card in dealt.draw if card not in unseen)]
    moves = (
        f"{move.seat}{move.kind[0]}{move.value}{f'>{move.on}' if move.on else ''}" for move in view.moves
    )
    return f"totals {view.totals}; dealt {hand}; opened {opened}: {' '.join(moves)}"


pyspiel.register_game(_TYPE, _Game)
