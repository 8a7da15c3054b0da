"""The adapter must behave as Stable-Baselines3's own vector environments do."""

import re
from pathlib import Path

import numpy as np
import pytest
from support.programs import need_library

from bullheads import IllegalMove, InvalidSetup
from bullheads.envs import LAYOUT, hand_slots, learner_env, vector_env

pytestmark = pytest.mark.slow
ON_BOTH_ENGINES = pytest.mark.parametrize("opponents", ["random", "casual"], ids=["simulator", "rules"])


@pytest.fixture
def sb3_env():
    need_library("sb3_contrib", "sb3-contrib")
    from bullheads.envs.sb3 import sb3_env

    return sb3_env


def masks_of(envs):
    return np.stack(envs.env_method("action_masks"))


@pytest.mark.parametrize("limit", [None, 4])
def test_it_steps_exactly_as_the_librarys_own_vector_environment(sb3_env, limit):
    from stable_baselines3.common.env_util import make_vec_env

    arguments = {"opponents": "casual", "deals": 1, "hand_size": 4, "max_episode_steps": limit}
    ours = sb3_env(hand_slots(vector_env(3, **arguments)))
    theirs = make_vec_env("Bullheads-v1", 3, seed=5, wrapper_class=hand_slots, env_kwargs=arguments)
    rng, cut = np.random.default_rng(1), set()
    ours.seed(5)
    assert np.array_equal(ours.reset(), theirs.reset())
    for _ in range(40):
        assert np.array_equal(masks_of(ours), masks_of(theirs))
        actions = rng.integers(4, size=3)
        (*got, infos), (*expected, their_infos) = ours.step(actions), theirs.step(actions)
        assert all(map(np.array_equal, got, expected))
        for done, info, their in zip(got[2], infos, their_infos, strict=True):
            assert info.keys() == their.keys() - {"action_mask"}
            assert info["TimeLimit.truncated"] == their["TimeLimit.truncated"]
            if done:
                assert np.array_equal(info["terminal_observation"], their["terminal_observation"])
                assert all(info["episode"][key] == their["episode"][key] for key in "rl")
                cut.add(info["TimeLimit.truncated"])
    assert cut == ({False, True} if limit else {False})


@pytest.mark.parametrize("limit", [None, 11])
def test_a_simulated_game_restarts_in_the_step_that_ends_it_and_the_others_go_on(sb3_env, limit):
    envs = sb3_env(vector_env(16, deals=1, max_episode_steps=limit))
    envs.seed(1)
    seen, steps, cut = envs.reset(), np.zeros(16, int), set()
    for _ in range(60):
        hands, playing = seen[:, LAYOUT["hand"]].sum(axis=1), seen[:, LAYOUT["decision"].start]
        seen, _, done, infos = envs.step(masks_of(envs).argmax(axis=1))
        assert (seen[:, LAYOUT["hand"]].sum(axis=1) == np.where(done, 10, hands - playing)).all()
        steps += 1
        for game in np.flatnonzero(done):
            last, episode = infos[game]["terminal_observation"], infos[game]["episode"]
            assert (episode["r"], episode["l"]) == (-last[LAYOUT["scores"]][0], steps[game])
            assert infos[game]["TimeLimit.truncated"] == last[LAYOUT["decision"]].any()
            cut.add(infos[game]["TimeLimit.truncated"])
        steps[done] = 0
    assert cut == ({False, True} if limit else {False})


def test_a_seed_is_used_once_and_repeats_a_training(sb3_env):
    from sb3_contrib import MaskablePPO

    def trained(seed):
        envs = sb3_env(vector_env(8, deals=1))  # strict, so a wrong mask would raise
        model = MaskablePPO("MlpPolicy", envs, n_steps=32, n_epochs=1, seed=seed).learn(512)
        assert len(model.ep_info_buffer) >= 24
        return model.policy.parameters_to_vector().tolist()

    assert trained(1) == trained(1) != trained(2)
    envs = sb3_env(vector_env(8))
    envs.seed(1)
    assert not np.array_equal(envs.reset(), envs.reset())


@ON_BOTH_ENGINES
def test_plain_ppo_needs_hand_slots_or_no_strictness(sb3_env, opponents):
    from stable_baselines3 import PPO

    def episodes(envs):
        return PPO("MlpPolicy", sb3_env(envs), n_steps=32, n_epochs=1, seed=1).learn(64).ep_info_buffer

    assert episodes(hand_slots(vector_env(2, opponents=opponents, deals=1, max_episode_steps=11)))
    with pytest.warns(UserWarning, match="outside the action mask"):
        assert episodes(vector_env(2, opponents=opponents, deals=1, strict=False))
    with pytest.raises(IllegalMove, match="is not legal now"):
        episodes(vector_env(2, opponents=opponents))


@pytest.mark.filterwarnings("error:Evaluation environment")
def test_the_librarys_wrappers_and_evaluation_work_around_it(sb3_env):
    from sb3_contrib import MaskablePPO
    from sb3_contrib.common.maskable.evaluation import evaluate_policy
    from stable_baselines3.common.vec_env import VecNormalize

    envs = VecNormalize(sb3_env(vector_env(4, "take-a-number", deals=1)))
    model = MaskablePPO("MlpPolicy", envs, n_steps=16, n_epochs=1, seed=1).learn(64)
    rewards, _ = evaluate_policy(model, envs, 12, return_episode_rewards=True)
    assert len(rewards) == 12 and all(reward == int(reward) <= 0 for reward in rewards) and any(rewards)


def test_it_draws_its_games_and_refuses_what_it_cannot_do(sb3_env):
    envs = sb3_env(hand_slots(vector_env(2, render_mode="rgb_array")))
    envs.reset()
    assert envs.render().shape[2] == 3 and len(envs.env_method("action_masks", indices=[1])) == 1
    assert not envs.has_attr("nonsense")
    with pytest.raises(AttributeError, match="no method step"):
        envs.env_method("step", 0)
    with pytest.raises(InvalidSetup, match="takes a vector_env"):
        sb3_env(learner_env())


def test_the_python_in_the_docs_runs(sb3_env):
    page = (Path(__file__).parents[2] / "docs/environments.md").read_text(encoding="utf-8")
    blocks = re.findall(r"^```py\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    for block in blocks:
        exec(block, {})
    assert len(blocks) == 2
