"""The bots of 11 nimmt!, and the compiled copy of its rules."""

from random import Random

import numpy as np
import pytest
from support.eleven import table
from support.games import states

from bullheads import Game, Move, make_bot
from bullheads.bots.budget import Budget
from bullheads.bots.search import SearchBot
from bullheads.compiled.chance import seeded
from bullheads.games.eleven.bots import playouts
from bullheads.games.eleven.bots.playouts import COUNT, DRAW, HOLDER, LEFT, PILES, SCORE, TOP, UNDER
from bullheads.games.levels import NamedBot


def whole_state(game):
    """As the kernel has it, with every hidden card."""
    deal, state = game._deal, playouts.packed(game.view(game.waiting_for[0]))
    for seat, hand in enumerate(deal.hands):
        state[HOLDER, list(hand)], state[SCORE, seat] = seat, game.rules.deck.bulls(hand)
    state[DRAW, : len(deal.draw)] = deal.draw[::-1]
    return state


def tidied(state):
    """Without what is left over from piles and cards that have gone."""
    state = state.copy()
    state[TOP : LEFT + 1, state[COUNT, PILES] :] = 0
    state[UNDER, state[HOLDER] >= 0] = 0
    state[DRAW, state[COUNT, playouts.TO_DRAW] :] = 0
    return state.tolist()


@pytest.mark.slow
def test_the_kernel_follows_the_rules_move_for_move():
    rng, robbed, emptied = Random(1), 0, 0
    for number in range(120):
        game, casual = Game.new("eleven", 2 + number % 6, deals=1).deal(rng), make_bot("casual", number)
        state, takes = whole_state(game), rng.choice([0.1, 0.35, 0.9])
        while not game.finished:
            assert tidied(state) == tidied(whole_state(game))
            view = game.view(game.waiting_for[0])
            biggest = Move(view.seat, "take", max(view.rows, key=len)[-1])
            move = rng.choice(view.legal_moves) if rng.random() < 0.3 else casual.choose(view)
            move = biggest if biggest in view.legal_moves and rng.random() < takes else move
            game, events = game.step(move)
            assert playouts.make_move(state, *playouts.packed_move(view, move)) == game.finished
            robbed += any(getattr(event, "robbed", None) is not None for event in events)
        assert tuple(state[SCORE, : game.rules.players]) == game.totals
        emptied += not game.rows
    assert robbed and emptied


@pytest.mark.slow
def test_the_kernel_deals_every_unseen_card_once_and_evenly():
    game = Game.new("eleven", 3).deal(Random(2))
    view = game.play(Move(0, "take", game.rows[0][0])).view(1)
    unseen, chance, held = np.array(view.unseen, np.int16), seeded(1), np.zeros(101)
    for _ in range(2000):
        playouts._deal_out(state := playouts.packed(view), unseen, chance)
        hands = [np.flatnonzero(state[HOLDER] == seat).tolist() for seat in range(3)]
        assert tuple(map(len, hands)) == view.hand_sizes and game.rows[0][0] in hands[0]
        assert list(state[SCORE, :3]) == [view.rules.deck.bulls(hand) for hand in hands]
        everywhere = [*sum(hands, []), *sum(view.rows, ()), *state[DRAW, : view.draw_size]]  # noqa: RUF017
        assert sorted(everywhere) == list(range(1, 101))
        held[hands[2]] += 1
    assert held[unseen] / 2000 == pytest.approx(10 / len(unseen), abs=0.035)


def test_casual_plays_the_whole_of_its_best_run():
    game, played = table([[35], [60]], [[37, 41, 45, 62, 90], [50]], bull_cards=(1, 0)), []
    while game.waiting_for == (0,):
        game = game.play(move := make_bot("casual", 1).choose(game.view(0)))
        played.append(move.value)
    assert played == [37, 41, 45, 0]


def test_casual_takes_a_cheap_pile_that_earns_its_first_bull_card():
    view = table([[33], [8, 10, 12], [50]], [[90], [91]]).view(0)
    assert make_bot("casual", 1).choose(view) == Move(0, "take", 12)
    assert NamedBot("expert", Budget(), 1).choose(view) == Move(0, "take", 12)


@pytest.mark.slow
def test_the_kernels_players_make_legal_moves_and_take_only_when_nothing_fits():
    chance = seeded(1)
    for game in filter(lambda game: game.decision, states(("eleven", 4, ()))[::5]):
        view, state = game.view(game.waiting_for[0]), whole_state(game)
        moves = [move for move in view.legal_moves if move.kind == "play"] or view.legal_moves
        allowed = {playouts.packed_move(view, move) for move in moves}
        assert playouts._habitual_move(state) in allowed
        assert {playouts._random_move(state, chance) for _ in range(20 * len(moves))} == allowed


@pytest.mark.slow
@pytest.mark.parametrize(
    "bot",
    [SearchBot(Random(1)), make_bot("rollout", 1), make_bot("expert", 1)],
    ids=["any", "rollout", "expert"],
)
def test_a_search_finds_the_order_that_ends_the_deal(bot):
    view = table([[35]], [[37, 45], range(1, 9)], bull_cards=(1, 0), draw=range(50, 70)).view(0)
    assert bot.choose(view) == Move(0, "play", 37, 35)
