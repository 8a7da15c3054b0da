"""One learner against bots. The simulated environment must show what the Python rules would."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support.setups import EDITIONS, WITH_OPTIONS, at_sizes, label, new_game

from bullheads import Dealt, Game, IllegalMove, InvalidSetup, MalformedMove, Move, UnknownBot
from bullheads.engine.variants import VARIANTS
from bullheads.envs import LAYOUT, action_of, learner_env, observe, vector_env
from bullheads.envs.actions import encoding_of, mask_of
from bullheads.envs.simulated import SimulatedEnv
from bullheads.games.rows.sim import state
from bullheads.games.rows.sim.known import knows
from bullheads.games.rows.vector.tables import RowsTables, take_actions

pytestmark = pytest.mark.slow  # as it has its own kernels to compile
SETUPS = [
    setup
    for setup in (*at_sizes(EDITIONS, [2, 4, 10]), *at_sizes(WITH_OPTIONS, [3]))
    if knows(new_game(setup).rules)
]
NOT_SIMULATED = [
    {"even_odd": True},
    *({"variant": name} for name, game in VARIANTS.items() if game.family != "rows"),
]
ON_BOTH_ENGINES = pytest.mark.parametrize("opponents", ["random", "casual"], ids=["simulator", "rules"])


def random_actions(rng, infos):
    return (infos["action_mask"] * rng.uniform(1, 2, infos["action_mask"].shape)).argmax(axis=1)


def returns(envs, episodes):
    """Of a random learner, in the first episodes of each environment."""
    rng, infos, count = np.random.default_rng(1), envs.reset(seed=1)[1], np.zeros(envs.num_envs, int)
    earned = np.zeros((envs.num_envs, episodes + 1))
    while count.min() < episodes:
        _, rewards, ended, _, infos = envs.step(random_actions(rng, infos))
        earned[np.arange(envs.num_envs), count.clip(max=episodes)] += rewards
        count += ended
    return earned[:, :episodes].ravel()


@pytest.mark.filterwarnings("ignore:An action outside")
def test_it_passes_gymnasiums_checker_under_its_registered_name():
    made = gymnasium.make(
        "Bullheads-v1", variant="take-a-number", players=3, opponents=["casual", "random"], strict=False
    )
    check_env(made.unwrapped)
    assert isinstance(gymnasium.make_vec("Bullheads-v1", 3, draft=True), SimulatedEnv)


@pytest.mark.parametrize("arguments", NOT_SIMULATED, ids=str)
@pytest.mark.filterwarnings("ignore:An action outside")
def test_rules_that_no_simulator_knows_are_played_in_python(arguments):
    check_env(gymnasium.make("Bullheads-v1", strict=False, render_mode="rgb_array", **arguments).unwrapped)
    envs = vector_env(2, deals=1, **arguments)
    assert not isinstance(envs, SimulatedEnv) and returns(envs, 2).any()
    assert envs.get_attr("game")[0].rules == Game.new(deals=1, **arguments).rules
    with pytest.raises(UnknownBot, match="none was trained for these rules"):
        vector_env(2, opponents="policy", **arguments)


def test_a_masked_action_is_refused_and_the_game_goes_on():
    learner = gymnasium.make("Bullheads-v1")
    mask = learner.reset(seed=1)[1]["action_mask"]
    before = learner.unwrapped.game
    with pytest.raises(IllegalMove, match="is not legal now"):
        learner.step(mask.argmin())
    assert learner.unwrapped.game == before
    assert learner.step(mask.argmax())[0][LAYOUT["hand"]].sum() == 9


@ON_BOTH_ENGINES
def test_one_masked_action_leaves_every_game_as_it_was(opponents):
    refused, twin = (vector_env(3, opponents=opponents) for _ in range(2))
    legal = twin.reset(seed=1)[1]["action_mask"].argmax(axis=1)
    refused.reset(seed=1)
    with pytest.raises(IllegalMove, match="Environment 2: Action 120 is not legal now"):
        refused.step([*legal[:2], 120])
    assert (refused.step(legal)[0] == twin.step(legal)[0]).all()


@ON_BOTH_ENGINES
def test_max_episode_steps_cuts_a_game_short_and_the_next_step_restarts_it(opponents):
    envs = gymnasium.make_vec("Bullheads-v1", 2, opponents=opponents, max_episode_steps=3)
    infos, cut = envs.reset(seed=1)[1], []
    for step in range(9):
        ignored = step == 3  # so it may be outside the mask
        seen, _, ended, truncated, infos = envs.step(
            [120, 120] if ignored else infos["action_mask"].argmax(1)
        )
        assert not ended.any() and (seen[:, LAYOUT["hand"]].sum(axis=1) == 10).all() == (step in (3, 7))
        cut.append(truncated.tolist())
    assert cut == [[step in (2, 6)] * 2 for step in range(9)]
    envs.step(infos["action_mask"].argmax(axis=1))
    infos = envs.step(envs.reset()[1]["action_mask"].argmax(axis=1))[4]
    assert not envs.step(infos["action_mask"].argmax(axis=1))[3].any()  # a reset starts the count again


@pytest.mark.parametrize(
    "arguments", [{}, {"variant": "take-a-number"}, {"players": 2, "draft": True}], ids=str
)
def test_it_gives_the_frames_that_stable_baselines_asks_for(arguments):
    """Its `make_vec_env` makes this very call, and tries another only after a TypeError."""
    learner = gymnasium.make("Bullheads-v1", render_mode="rgb_array", deals=1, **arguments)
    info, ended = learner.reset(seed=1)[1], False
    frames = [learner.render()]
    while not ended:
        _, _, ended, _, info = learner.step(info["action_mask"].argmax())
        frames.append(learner.render())
    assert {(frame.shape, frame.dtype.name) for frame in frames} == {((*frames[0].shape[:2], 3), "uint8")}
    assert len({frame.tobytes() for frame in frames}) == len(frames)


@pytest.mark.parametrize(("mode", "kind"), [("ansi_list", str), ("rgb_array_list", np.ndarray)])
def test_frames_can_be_collected(mode, kind):
    learner, envs = (make("Bullheads-v1", render_mode=mode) for make in (gymnasium.make, gymnasium.make_vec))
    for each in (learner, envs):
        each.step(each.reset(seed=1)[1]["action_mask"].argmax(axis=-1))
    for frames in (learner.render(), envs.render()[0]):
        assert [type(frame) for frame in frames] == [kind, kind]


def test_a_bot_of_ones_own_sits_where_it_is_listed():
    class Lowest:
        def choose(self, view):
            seats.add((view.seat - learner.seat) % 3)
            return view.choices[0]

    seats, learner, ended = set(), learner_env(players=3, opponents=["random", Lowest()], deals=2), False
    total, info = 0, learner.reset(seed=3)[1]
    while not ended:
        _, reward, ended, _, info = learner.step(info["action_mask"].argmax())
        total += reward
    assert seats == {2} and total == -learner.game.totals[learner.seat]


@pytest.mark.parametrize("setup", SETUPS, ids=label)
def test_the_simulator_shows_the_learner_what_the_rules_would(setup):
    """The rules get the simulator's cards and every move, and say what each seat may know."""
    game, rng, chance = new_game(setup), np.random.default_rng(1), np.ones(1, np.uint64)
    rules, cards = state.ruleset(game.rules), (None, *game.rules.deck.cards)
    tables, highs = RowsTables(game.rules, 1, [True] * (setup[1] - 1)), encoding_of(game.rules).highs
    table, arguments = tables.records[0], (rules, tables.records, tables.endings)
    take_actions(*arguments, np.zeros(1, np.int64), chance)
    while not game.finished:
        if game.needs_deal:
            rows = [cards[card] for card in table["deal"]["row"][: rules["rows"], 0]]
            hands = table["deal"]["hand"][: rules["players"], : rules["hand_size"]]
            dealt = Dealt(rows, [[cards[card] for card in hand] for hand in hands])
            game = game.deal(dealt) if game.needs_shuffle else game.deal()
        table["learner"] = seat = int(rng.choice(game.waiting_for))
        observation = tables.observations()
        assert (observation[0] == observe(game.view(seat))).all() and not table["finished"]
        assert (observation >= 0).all() and (observation <= highs).all()
        assert (table["mask"] == mask_of(game.view(seat))).all()
        move = Move(seat, game.decision, game.choices(seat)[rng.integers(len(game.choices(seat)))])
        take_actions(*arguments, np.array([action_of(move)]), chance)
        game = game.play(move)
    observation = tables.observations()
    assert table["finished"] and (observation[0] == observe(game.view(seat))).all()
    assert table["running"][0] == game.totals[seat]


@pytest.mark.parametrize(
    "arguments",
    [{"variant": "jokers"}, {"variant": "take-a-number"}, {"draft": True, "reward": "lead"}],
    ids=str,
)
def test_simulated_random_opponents_play_as_the_random_bot(arguments):
    slow = gymnasium.vector.SyncVectorEnv([lambda: learner_env(deals=1, **arguments)] * 4)
    ruled, simulated = returns(slow, 50), returns(vector_env(500, deals=1, **arguments), 20)
    assert simulated.mean() == pytest.approx(ruled.mean(), abs=3.5 * ruled.std() / len(ruled) ** 0.5)


def test_a_seed_repeats_and_an_ended_game_restarts_on_the_next_step():
    envs = vector_env(8, deals=1, reward="win")
    assert (returns(envs, 3) == returns(envs, 3)).all() and 0 < returns(envs, 3).mean() < 1
    observations, infos = envs.reset(seed=2)
    assert observations in envs.observation_space
    ended = np.zeros(8, bool)
    while not ended.any():
        observations, _, ended, _, infos = envs.step(infos["action_mask"].argmax(axis=1))
    assert not observations[ended][:, LAYOUT["hand"]].any()
    observations, rewards, again, *_ = envs.step(infos["action_mask"].argmax(axis=1))
    assert (observations[ended][:, LAYOUT["hand"]].sum(axis=1) == 10).all()
    assert not (rewards[ended].any() or again[ended].any())


@pytest.mark.parametrize("variant", ["classic", "take-a-number", "bull-collector", "jokers"])
def test_the_policy_beats_a_random_learner_on_both_engines(variant):
    fast = vector_env(100, variant, 3, ["policy", "random"], deals=1, reward="lead")
    slow = vector_env(20, variant, 3, ["policy", "casual"], deals=1, reward="lead")
    assert isinstance(fast, SimulatedEnv) and not isinstance(slow, SimulatedEnv)
    assert returns(fast, 10).mean() < -2 and returns(slow, 3).mean() < -2


def test_bad_actions_and_setups_are_refused():
    envs = vector_env(2)
    legal = envs.reset(seed=1)[1]["action_mask"].argmax(axis=1)
    for actions in ([0], [0, 121], [-1, 0], [0.5, 1], "ab"):
        with pytest.raises(MalformedMove):
            envs.step(actions)
    assert (envs.step(legal)[0][:, LAYOUT["hand"]].sum(axis=1) == 9).all()
    lax = vector_env(2, strict=False)
    with pytest.warns(UserWarning, match="outside the action mask"):
        assert lax.reset(seed=1) and lax.step([legal[0], 120])[4]["illegal_action"].tolist() == [False, True]
    for error, arguments in (
        (UnknownBot, {"opponents": "wizard"}),
        (InvalidSetup, {"opponents": ["random"]}),
        (InvalidSetup, {"max_episode_steps": 0}),
    ):
        with pytest.raises(error):
            vector_env(**arguments)


def test_players_may_be_named_and_seeds_left_out():
    assert vector_env(2, players=["Ann", "Ben"]).reset(seed=[None, None])[0][0, LAYOUT["players"]] == 2


def test_a_reset_can_be_limited_to_some_games():
    envs = vector_env(np.int64(3), players=np.int64(2), hand_size=np.int64(5), render_mode=None)
    before = envs.step(envs.reset(seed=[1, 2, 3])[1]["action_mask"].argmax(axis=1))[0]
    after = envs.reset(options={"reset_mask": np.array([False, True, False])})[0]
    assert (after[::2] == before[::2]).all() and after[1, LAYOUT["hand"]].sum() == 5


def test_the_simulated_policy_does_not_see_the_learners_hand():
    picks = []
    for swapped in (False, True):
        envs = vector_env(200, players=2, opponents="policy")
        envs.reset(seed=1)
        for table in envs._tables.records if swapped else ():
            held = table["deal"]["hand"][:2, :10]
            spare = [
                card for card in np.flatnonzero(table["deal"]["place"] == state.UNSEEN) if card not in held
            ]
            held[table["learner"]] = spare[-10:]
        masks = envs.reset(options={"reset_mask": np.zeros(200, bool)})[1]["action_mask"]
        picks.append(envs.step(masks.argmax(axis=1))[0][:, LAYOUT["last_cards"]][:, :2])
    assert (picks[0][:, 0] != picks[1][:, 0]).all() and (picks[0][:, 1] == picks[1][:, 1]).all()
