"""The OpenSpiel game."""

import pickle
import sys

import numpy as np
import pytest
from support.setups import WITH_OPTIONS, at_sizes, label, mostly_slow

if sys.version_info >= (3, 15):
    pytest.skip("OpenSpiel has no wheel for this Python", allow_module_level=True)

import pyspiel
from open_spiel.python.algorithms import ismcts, mcts, outcome_sampling_mccfr

import bullheads.envs.openspiel
from bullheads import Move
from bullheads.engine.variants import VARIANTS
from bullheads.envs import action_of

SETUPS = [(name, 3, (("deals", 1),)) for name in VARIANTS] + [*at_sizes(WITH_OPTIONS, [2])]
SETUPS += [("classic", 2, (("deals", 2),)), ("take-a-number", 2, ()), ("classic", 4, (("even_odd", True),))]


def loaded(setup):
    variant, players, options = setup
    return pyspiel.load_game("bullheads", {"variant": variant, "players": players, **dict(options)})


@pytest.mark.parametrize("setup", mostly_slow(SETUPS, quick=lambda setup: setup[0] == "jokers"), ids=label)
def test_it_passes_the_random_simulation_test(setup):
    pyspiel.random_sim_test(loaded(setup), num_sims=1, serialize=True, verbose=False)


def test_only_a_game_to_a_target_is_cut_to_one_deal():
    games = (("classic", 3, ()), ("take-a-number", 3, ()), ("classic", 3, (("pass_hands", True),)))
    assert [loaded(setup).new_initial_state().game.rules.deals for setup in games] == [1, 2, 3]


def test_a_masked_action_is_refused_and_changes_nothing():
    state = pyspiel.load_game("bullheads(players=2,draft=true)").new_initial_state()
    state.apply_action(0)
    before = str(state)
    with pytest.raises(bullheads.IllegalMove):
        state.apply_action(0)
    assert (str(state), state.history()) == (before, [0])


def test_it_loads_from_a_string():
    game = pyspiel.load_game("bullheads(variant=jokers,players=10)")
    assert game.num_players() == 10 and len(game.new_initial_state().chance_outcomes()) == 104


@pytest.mark.parametrize("setup", mostly_slow(SETUPS, quick=lambda setup: setup[0] == "jokers"), ids=label)
def test_a_resampled_state_looks_the_same_to_its_player(setup):
    rng, state, changed = np.random.default_rng(1), loaded(setup).new_initial_state(), 0
    while not state.is_terminal():
        if not state.is_chance_node() and rng.random() < 0.3:
            player = state.current_player()
            other = state.resample_from_infostate(player, rng.random)
            assert other.information_state_string(player) == state.information_state_string(player)
            assert other.observation_tensor(player) == state.observation_tensor(player)
            changed += str(other) != str(state)
        state.apply_action(rng.choice(state.legal_actions()))
    assert changed or dict(setup[2]).keys() & {"draft", "pass_hands"}
    best = max if VARIANTS[setup[0]].most_wins else min
    assert np.argmax(state.returns()) == state.game.totals.index(best(state.game.totals))


def test_resampling_does_not_betray_a_second_joker():
    def second_jokers(order):
        state, rng = (
            pyspiel.load_game("bullheads(variant=jokers,players=2)").new_initial_state(),
            np.random.default_rng(1),
        )
        for action in (0, 1, 2, 3, 104, order[0], 4, order[1], *range(10, 28), 4, 105, 114):
            state.apply_action(action)
        hands = (state.resample_from_infostate(0, rng.random).game.view(1).hand for _ in range(30))
        return [isinstance(hand[0], str) for hand in hands]

    assert second_jokers((105, 106)) == second_jokers((106, 105)) == second_jokers((105, 50))


def test_a_player_remembers_the_cards_that_were_drawn_but_not_those_to_come():
    def remembered(*draw):
        state = pyspiel.load_game("bullheads(variant=eleven,players=2)").new_initial_state()
        for card in (*range(1, 22), *draw, *range(26, 101)):
            state.apply_action(card - 1)
        state.apply_action(1000)
        assert sorted(pile[-1] for pile in state.game.rows) == sorted(draw[:2])
        return state.information_state_string(1)

    assert remembered(22, 23, 24, 25) == remembered(22, 23, 25, 24) != remembered(22, 24, 23, 25)


def dealt_in_order(name):
    state = pyspiel.load_game(name).new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    return state


def play(state, kind, value):
    state.apply_action(action_of(Move(state.current_player(), kind, value), state.game.rules))


def test_a_secret_pick_before_an_open_purchase_is_resampled_and_the_purchase_is_not():
    state, rng = dealt_in_order("bullheads(variant=tanz,players=2)"), np.random.default_rng(1)
    play(state, "play", 5)
    play(state, "buy", 2)
    others = [state.resample_from_infostate(1, rng.random).game for _ in range(5)]
    assert {other.view(1).hand for other in others} == {(6, 8, 10, 12, 14, 16, 17, 18)}
    assert len({other.view(0).pick for other in others}) > 1


def test_a_player_does_not_learn_when_another_bought_the_tile_that_they_play():
    def remembered(*draw):
        state = pyspiel.load_game("bullheads(variant=tanz,players=2)").new_initial_state()
        for tile in (*range(1, 17), *draw, *range(19, 100)):
            state.apply_action(tile - 1)
        for move in (("buy", 2), ("play", 17), ("play", 6), ("play", 18), ("play", 8)):
            play(state, *move)
        assert state.game.turn == 3
        return state.information_state_string(1)

    assert remembered(17, 18) == remembered(18, 17)


def test_the_order_of_a_reshuffle_is_resampled_and_the_zeros_are_not():
    state, rng = dealt_in_order("bullheads(variant=bullenparty,players=2)"), np.random.default_rng(1)
    deals = [state.resample_from_infostate(0, rng.random).game.history[0].dealt for _ in range(5)]
    own = set(state.game.view(0).hand)
    assert {dealt.zeros for dealt in deals} == {("A", "B")}
    assert len({tuple(card for card in dealt.reshuffle if card in own) for dealt in deals}) > 1


def test_a_game_can_be_sent_to_another_process():
    game = pickle.loads(pickle.dumps(pyspiel.load_game("bullheads(players=3,draft=true)")))
    assert len(game.new_initial_state().legal_actions()) == 34


def test_information_set_mcts_plays_a_game():
    game, rng = pyspiel.load_game("bullheads(players=2,hand_size=4)"), np.random.RandomState(1)
    searcher = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 4.0, 20, random_state=rng)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(
            searcher.step(state) if state.current_player() == 0 else rng.choice(state.legal_actions())
        )
    assert state.game.finished and state.returns()[0] == state.game.totals[1] - state.game.totals[0]


@pytest.mark.slow
def test_monte_carlo_cfr_learns_a_small_game():
    game = pyspiel.load_game("bullheads(players=2,hand_size=3,row_count=2,row_length=3,tight_deck=true)")
    np.random.seed(1)
    solver = outcome_sampling_mccfr.OutcomeSamplingSolver(game)
    for _ in range(2000):
        solver.iteration()
    rng, policy, leads = np.random.default_rng(1), solver.average_policy(), []
    for _ in range(1500):
        state = game.new_initial_state()
        while not state.is_terminal():
            odds = policy.action_probabilities(state) if state.current_player() == 0 else None
            state.apply_action(max(odds, key=odds.get) if odds else rng.choice(state.legal_actions()))
        leads.append(state.returns()[0])
    assert np.mean(leads) > 3 * np.std(leads) / len(leads) ** 0.5
