"""Importing this registers the OpenSpiel game `bullheads`."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from importlib.util import find_spec
from random import Random
from typing import Any, Self

import numpy as np

from bullheads.engine.cards import Card, Cards
from bullheads.engine.dealing import Dealt
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.engine.options import OPTIONS
from bullheads.engine.variants import MAX_PLAYERS, MIN_PLAYERS
from bullheads.envs import rewards
from bullheads.envs.actions import FIRST_ROW, WAIT, card_action, card_of, legal_actions, masked, move_of
from bullheads.envs.observations import LAYOUT, SIZE, observe
from bullheads.envs.picture import picture
from bullheads.extras import MissingExtra, needing
from bullheads.games.rows.rules.jokers import Joker
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView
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
    long_name="6 nimmt! and its variants",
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
    """A game, and the cards drawn so far for its next deal: the rows, then a card for each seat in turn."""

    game: Game
    drawn: Cards = ()

    def __deepcopy__(self, _: object) -> Self:
        return self  # OpenSpiel clones a state by a deep copy

    def drawable(self) -> Cards:
        rules, rows = self.game.rules, len(self.game.rules.variant.row_lengths)
        left = tuple(card for card in rules.deck.cards if card not in self.drawn)
        if rules.deck.named and len(self.drawn) < rows + rules.players:
            return tuple(card for card in left if isinstance(card, Joker) == (len(self.drawn) >= rows))
        return left

    def drawing(self, card: Card) -> "_Progress":
        rules, drawn = self.game.rules, (*self.drawn, card)
        if len(drawn) < _cards_dealt(rules):
            return replace(self, drawn=drawn)
        rows = len(rules.variant.row_lengths)
        hands = [drawn[rows + seat :: rules.players] for seat in range(rules.players)]
        return _Progress(self.game.deal(Dealt(drawn[:rows], hands)))


def _at(game: Game) -> _Progress:
    return _Progress(game.deal() if game.needs_deal and not game.needs_shuffle else game)


def _cards_dealt(rules: RowsRules) -> int:
    return len(rules.variant.row_lengths) + rules.players * rules.variant.hand_size


def _hands_again(view: RowsView, dealt: Sequence[Sequence[Card]], rng: Random) -> list[list[Card]]:
    """The hands as dealt, rising, with others for the cards that are unseen. Each still has a joker."""
    unseen = rng.sample(view.unseen, len(view.unseen))
    hands = [[card for card in hand if card not in unseen] for hand in dealt]
    for hand in hands:
        if view.rules.deck.named and not any(isinstance(card, Joker) for card in hand):
            hand.append(next(card for card in unseen if isinstance(card, Joker)))
            unseen.remove(hand[-1])
    rng.shuffle(unseen)
    size = view.rules.variant.hand_size
    return [sorted(hand + [unseen.pop() for _ in range(size - len(hand))]) for hand in hands]


class _Game(pyspiel.Game):
    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        given = _PARAMETERS | (parameters or {})
        options = {name: value for name, value in given.items() if value and name in OPTIONS}
        self._fresh = Game.new(given["variant"], given["players"], **options)
        if self._fresh.rules.target:
            self._fresh = Game.new(given["variant"], given["players"], **options, deals=1)
        rules, takings = self._fresh.rules, self._fresh.rules.variant.takings
        assert rules.deals
        most = rules.deals * takings.pile_weight * rules.deck.bulls(rules.deck.cards)
        # A card is drafted, played, and given a row. Each take that returns cards retires one.
        moves = _cards_dealt(rules) * (3 + takings.own_rows * max(rules.variant.row_lengths))
        info = pyspiel.GameInfo(
            num_distinct_actions=WAIT,
            max_chance_outcomes=FIRST_ROW,
            num_players=rules.players,
            min_utility=-most,
            max_utility=most,
            utility_sum=0.0,
            max_game_length=rules.deals * moves,
        )
        super().__init__(_TYPE, info, given)

    def __reduce__(self) -> tuple[Any, ...]:
        return _Game, (self.get_parameters(),)  # OpenSpiel's own way would skip `__init__`

    def new_initial_state(self) -> "_State":
        return _State(self, _at(self._fresh))

    def max_chance_nodes_in_history(self) -> int:
        return (self._fresh.rules.deals or 1) * _cards_dealt(self._fresh.rules)

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "_Observer":
        if isinstance(kind, dict):  # OpenSpiel's call when no kind is asked for
            kind, parameters = None, kind
        if parameters or (
            kind and not (kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER)
        ):
            raise ValueError("An observation is what one player knows, and has no parameters.")
        return _Observer(recall=bool(kind and kind.perfect_recall))


class _State(pyspiel.State):
    def __init__(self, game: _Game, progress: _Progress) -> None:
        super().__init__(game)
        self._progress = progress

    @property
    def game(self) -> Game:
        """It holds every hand."""
        return self._progress.game

    def current_player(self) -> int:
        if self.game.waiting_for:
            return self.game.waiting_for[0]
        return int(pyspiel.PlayerId.TERMINAL if self.game.finished else pyspiel.PlayerId.CHANCE)

    def is_terminal(self) -> bool:
        return self.game.finished

    def chance_outcomes(self) -> list[tuple[int, float]]:
        cards = self._progress.drawable()
        return sorted((card_action(card), 1 / len(cards)) for card in cards)

    def _legal_actions(self, player: int) -> list[int]:
        return legal_actions(self.game.view(player))

    def _apply_action(self, action: int) -> None:
        if self.game.needs_deal:
            if action not in (legal := [outcome for outcome, _ in self.chance_outcomes()]):
                raise masked(action, legal)
            self._progress = self._progress.drawing(card_of(action))
        else:
            self._progress = _at(self.game.play(move_of(self.game.view(self.current_player()), action)))

    def _action_to_string(self, player: int, action: int) -> str:
        return f"row {action - FIRST_ROW}" if action >= FIRST_ROW else f"card {card_of(action)}"

    def returns(self) -> list[float]:
        totals = np.array(self.game.totals) * self.game.finished
        return list(
            rewards.rewards("lead", self.game.rules.variant.most_wins, 0 * totals, totals, True).tolist()
        )

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A state that the player cannot tell from this one, with this deal's hidden cards drawn again."""
        rng, history, view = Random(sampler()), self.full_history(), self.game.view(player)
        rules, actions = view.rules, [step.action for step in history]
        drawn = [index for index, step in enumerate(history) if step.player == pyspiel.PlayerId.CHANCE]
        if len(drawn) == self.game.deal_number * _cards_dealt(rules):  # else drafted, or passed on
            places = drawn[-_cards_dealt(rules) :][len(view.rows) :]
            hands = _hands_again(view, self.game.history[-1].dealt.hands, rng)
            for index, place in enumerate(places):
                if (seat := index % rules.players) != player:
                    actions[place] = card_action(hands[seat][index // rules.players])
        state: _State = self.get_game().new_initial_state()
        secret = rules.players - len(view.waiting_for) if view.decision == "play" else 0
        for index, action in enumerate(actions):
            picks_again = index >= len(actions) - secret and state.current_player() != player
            state.apply_action(rng.choice(state.legal_actions()) if picks_again else action)
        return state

    def __str__(self) -> str:
        picks = (
            [self.game.view(seat).pick for seat in range(self.game.rules.players)]
            if self.game.decision
            else []
        )
        table = picture(self.game) if self.game.deal_number else ""
        return f"{table}\npicks: {picks}\ndrawn: {list(self._progress.drawn)}"


class _Observer:
    def __init__(self, recall: bool) -> None:
        self._recall = recall
        self.tensor = None if recall else np.zeros(SIZE, np.float32)
        self.dict = {} if self.tensor is None else {name: self.tensor[part] for name, part in LAYOUT.items()}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = observe(state.game.view(player)) if state.game.deal_number else 0

    def string_from(self, state: _State, player: int) -> str:
        if not state.game.deal_number:
            return f"seat {player}"
        view = state.game.view(player)
        parts = [
            f"seat {player}",
            f"hand {view.hand}",
            f"pick {view.pick}",
            f"waiting for {view.waiting_for}",
        ]
        if not self._recall:
            names = ("rows", "pool", "revealed", "taken", "own_rows", "known", "unseen", "scores", "totals")
            return "; ".join(parts + [f"{name} {getattr(view, name)}" for name in names])
        for dealt, moves in state.game.history[:-1]:
            parts.append(f"had {dealt.hands[player] if dealt.hands else ()} on {dealt.rows}: {_told(moves)}")
        return "; ".join([*parts, f"on {view.start}: {_told(view.moves)}"])


def _told(moves: tuple[Move, ...]) -> str:
    return " ".join(f"{move.seat}{move.kind[0]}{move.value}" for move in moves)


pyspiel.register_game(_TYPE, _Game)
