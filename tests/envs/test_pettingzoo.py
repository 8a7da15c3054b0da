"""The PettingZoo environments, and the observations and rewards that all environments share."""

import re
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, render_test, seed_test
from support.setups import WITH_OPTIONS, at_sizes, label, mostly_slow

from bullheads import Dealt, Game, IllegalMove, InvalidSetup, MalformedMove, Move, from_position
from bullheads.engine.variants import VARIANTS
from bullheads.envs import LAYOUT, action_of, env, layout_for, move_of, observe, parallel_env

SETUPS = [(name, 4, ()) for name in VARIANTS] + [("classic", 4, (("even_odd", True),))]
SETUPS += [*at_sizes(WITH_OPTIONS, [3]), *at_sizes([("classic", ())], [2, 7, 10])]
SETUPS += [
    (name, size, ())
    for name, game in VARIANTS.items()
    if game.family != "rows"
    for size in (2, game.most_players)
]
WAIT = 120
PAGE = (Path(__file__).parents[2] / "docs/environments.md").read_text(encoding="utf-8")


def parts(view):
    return {name: observe(view)[part].tolist() for name, part in layout_for(view.rules).items()}


@pytest.mark.parametrize("setup", mostly_slow(SETUPS), ids=label)
@pytest.mark.filterwarnings("ignore:An action outside", "ignore:Observation (is not|space)")
def test_they_pass_pettingzoos_own_tests(setup):
    variant, players, options = setup
    arguments = {"variant": variant, "players": players, **dict(options)}
    api_test(env(**arguments), 100)
    parallel_api_test(parallel_env(**arguments), 100)
    # These two pay no heed to masks.
    seed_test(lambda: env(**arguments, strict=False), 30)
    parallel_seed_test(lambda: parallel_env(**arguments, strict=False), 10)


def test_it_renders():
    render_test(lambda render_mode=None: env("classic", 2, draft=True, render_mode=render_mode))


@pytest.mark.parametrize("reward", ["bulls", "lead", "win"])
@pytest.mark.parametrize("variant", ["take-a-number", "bull-collector", "jokers"])
def test_both_kinds_play_the_same_game_and_rewards_add_up_to_its_result(variant, reward):
    one, both, decisions = env(variant, 3, reward=reward), parallel_env(variant, 3, reward=reward), set()
    one.reset(seed=1)
    earned = dict.fromkeys(one.agents, 0.0)
    for agent in one.agent_iter():
        observation, gained, over, *_ = one.last()
        earned[agent] += gained
        decisions.add(one.unwrapped.game.decision)
        one.step(None if over else observation["action_mask"].argmax())
    observations, together = both.reset(seed=1)[0], np.zeros(3)
    while both.agents:
        observations, gained, *_ = both.step({a: o["action_mask"].argmax() for a, o in observations.items()})
        together += list(gained.values())
    game = both.game
    assert game.finished and game == one.unwrapped.game
    assert decisions == {"play", "row", None} | ({"keep"} if variant == "take-a-number" else set())
    bulls = np.array(game.totals) * (1 if variant == "bull-collector" else -1)
    wins = [(seat in game.winners) / len(game.winners) for seat in range(3)]
    expected = {"bulls": bulls, "lead": bulls - (bulls.sum() - bulls) / 2, "win": wins}[reward]
    assert list(earned.values()) == pytest.approx(expected) and together == pytest.approx(expected)


def test_a_pick_is_secret_until_all_have_picked():
    seen = []
    for place in (0, 5):
        table = env(players=3)
        table.reset(seed=1)
        table.step(np.flatnonzero(table.last()[0]["action_mask"])[place])
        seen.append(table.last()[0]["observation"])
        assert np.flatnonzero(table.observe("player_0")["action_mask"]).tolist() == [WAIT]
    assert (seen[0] == seen[1]).all()


def test_a_masked_action_is_refused_and_changes_nothing():
    one, both = env(players=2), parallel_env(players=2)
    one.reset(seed=1)
    legal = {agent: seen["action_mask"].argmax() for agent, seen in both.reset(seed=1)[0].items()}
    before = both.game
    with pytest.raises(IllegalMove, match="Action 120 is not legal now"):
        one.step(WAIT)
    with pytest.raises(IllegalMove, match="Action 120 is not legal now"):
        both.step(legal | {"player_1": WAIT})
    for actions in (legal | {"player_1": 121}, legal | {"player_1": 1.0}, {"player_0": legal["player_0"]}):
        with pytest.raises(MalformedMove):
            both.step(actions)
    assert both.game == one.unwrapped.game == before and one.agent_selection == "player_0"


def test_a_seat_that_owes_no_move_can_only_wait():
    table = parallel_env(players=2, draft=True)
    card = table.reset(seed=1)[0]["player_0"]["action_mask"].argmax()
    before = table.game
    with pytest.raises(IllegalMove, match="These are: 120"):
        table.step({"player_0": card, "player_1": card + 1})
    assert table.game == before
    table.step({"player_0": card, "player_1": WAIT})
    table.step({"player_1": card + 1})
    assert len(table.game.pool) == len(before.pool) - 2


def test_of_purchases_made_at_once_those_that_the_pile_cannot_serve_are_asked_again():
    table = parallel_env("tanz", 8)
    table.reset(seed=1)

    def step(count):
        moves = {seat: table.game.legal_moves(seat) for seat in table.game.waiting_for}
        buys = {seat: Move(seat, "buy", count) for seat in moves if Move(seat, "buy", count) in moves[seat]}
        chosen = {seat: buys.get(seat, legal[0]) for seat, legal in moves.items()}
        table.step({f"player_{seat}": action_of(move, table.game.rules) for seat, move in chosen.items()})
        return buys

    while True:
        before = table.game.view()
        if len(buys := step(1)) > before.draw_size:
            break
    served = sorted(buys)[: before.draw_size]
    assert [move.seat for move in table.game.view().moves[len(before.moves) :]] == served
    assert set(buys) - set(served) <= set(table.game.waiting_for)


def test_with_strict_false_a_masked_action_is_replaced_with_a_warning():
    table = parallel_env(players=2, strict=False)
    legal = {agent: seen["action_mask"].argmax() for agent, seen in table.reset(seed=1)[0].items()}
    with pytest.warns(UserWarning, match="outside the action mask"):
        infos = table.step(legal | {"player_1": WAIT})[4]
    assert [info["illegal_action"] for info in infos.values()] == [False, True]


@pytest.mark.parametrize("arguments", [{"reward": "fun"}, {"players": 11}, {"render_mode": "x"}, {"hand": 3}])
def test_a_bad_setup_is_refused(arguments):
    with pytest.raises(InvalidSetup):
        env(**arguments)


def test_version_1_of_an_observation():
    """If this has to change, so does the version."""
    rows, hand = [[87, "0.9", "0.5"], [10, 11], [20], [55]], ["0.3", 1, 104]
    fields = {"seat": 1, "totals": [5, 6, 7], "scores": [1, 2, 3], "revealed": ["0.7", "0.2", 9], "seen": [2]}
    view = from_position({"variant": "jokers", "players": 3, "hand": hand, "rows": rows, **fields})
    found, gone = parts(view), {0, 1, 8, 9, 10, 19, 54, 86, 103, 106, 107, 109, 111, 113}
    assert np.flatnonzero(found.pop("hand")).tolist() == [0, 103, 107]
    assert found.pop("unseen") == [index not in gone for index in range(114)]
    assert np.reshape(found.pop("rows"), (6, 7))[:, :3].tolist() == [
        [87, 114, 110], [10, 11, 0], [20, 0, 0], [55, 0, 0], [0, 0, 0], [0, 0, 0]
    ]  # fmt: skip
    assert {name: np.trim_zeros(numbers, "b") for name, numbers in found.items() if any(numbers)} == {
        "row_free": [2, 3, 4, 4],
        "row_bulls": [3, 8, 3, 7],
        "row_end": [884, 110, 200, 550],
        "revealed": [107, 9, 112],
        "scores": [2, 3, 1],
        "totals": [6, 7, 5],
        "hand_sizes": [3, 3, 3],
        "decision": [0, 1],
        "turn": [8],
        "deal": [1],
        "players": [3],
        "target": [66],
    }


def test_version_1_of_taken_and_known_cards():
    game = Game.new("take-a-number", 2).deal(
        Dealt([10, 50, 60], [[11, *range(71, 78)], [12, *range(81, 88)]])
    )
    game = game.play(Move(0, "play", 11)).play(Move(1, "play", 12))
    assert np.flatnonzero(parts(game.view(1))["on_offer"]).tolist() == [9, 10]
    found = parts(game.play(Move(1, "keep", 10)).view(0))
    assert (found["holder"][10], sum(found["holder"])) == (2, 2)
    assert (found["own_row_end"][:2], found["own_row_bulls"][:2]) == ([0, 10], [0, 3])
    assert (found["last_cards"][:2], found["deals"], found["switches"]) == ([11, 12], [2], [0, 0, 1, 0, 0, 0])
    game = Game.new("bull-collector", 2, both_ends=True).deal(Random(1))
    found = parts(game.play(move := game.legal_moves(0)[0]).view(0))
    assert (found["pick"], found["switches"]) == ([move.value], [1, 1, 0, 1, 0, 0])
    drafting = parts(Game.new("classic", 2, draft=True).deal().play(Move(0, "draft", 24)).view(0))
    assert (sum(drafting["on_offer"]), drafting["holder"][23], drafting["decision"]) == (23, 1, [0, 0, 0, 1])


def test_the_marker_follows_all_that_other_row_games_have():
    game = Game.new("classic", 2, even_odd=True).deal(Dealt([50, 60, 30, 70], [range(1, 11), range(11, 21)]))
    assert layout_for(game.rules) == {**LAYOUT, "marker": slice(602, 608)}
    assert parts(game.view(0))["marker"] == [0, 0, 1, 0, 0, 0]


def test_version_1_of_11_nimmt():
    hands = [[4, *range(30, 38), 99], [*range(50, 60)]]
    draw = sorted(set(range(1, 101)).difference([96], *hands))
    game = Game.new("eleven", 2).deal(Dealt([96], hands, draw))
    moves = [Move(0, "play", 4, on=96), Move(1, "take", 4), Move(0, "done")]
    assert [action_of(move, game.rules) for move in moves] == [37, 1003, 1100]
    with pytest.raises(MalformedMove, match="6 nimmt! has no move"):
        action_of(moves[0])
    found = parts(game.play(moves[0]).play(moves[1]).view(0))
    by_card = {name: found.pop(name) for name in list(found) if len(found[name]) == 100}
    by_card = {name: {card: n for card, n in enumerate(part, 1) if n} for name, part in by_card.items()}
    assert by_card == {
        "hand": dict.fromkeys(hands[0][1:], 1),
        "unseen": dict.fromkeys(hands[1] + draw[2:], 1),
        "holder": {4: 2, 96: 2},
        "pile": {1: 1, 2: 2},
        "pile_size": {1: 1, 2: 1},
        "pile_bulls": {1: 1, 2: 3},
        "pile_reach": {1: 10, 2: 10},
    }
    assert {name: np.trim_zeros(numbers, "b") for name, numbers in found.items() if any(numbers)} == {
        "to_move": [1],
        "hand_sizes": [9, 12],
        "draw_size": [77],
        "turn": [3],
        "deal": [1],
        "players": [2],
        "deals": [2],
    }


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_legal_move_has_an_action_of_its_own(variant):
    rng = Random(1)
    game = Game.new(variant, 3, deals=1).deal(rng)
    while game.waiting_for:
        view = game.view(game.waiting_for[0])
        moves = [move_of(view, action_of(move, view.rules)) for move in view.legal_moves]
        assert moves == list(view.legal_moves)
        game = game.play(rng.choice(moves))


def test_version_1_of_the_row_games_actions():
    assert [action_of(Move(0, *move)) for move in (("play", 1), ("play", "0.0"), ("row", 5))] == [0, 104, 119]
    for move in (("play", 0), ("play", 105), ("row", 6)):
        with pytest.raises(MalformedMove):
            action_of(Move(0, *move))


@pytest.mark.slow
def test_the_python_in_the_docs_runs():
    blocks = re.findall(r"^```python\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)
    for block in blocks:
        if "pyspiel" not in block or sys.version_info < (3, 15):
            exec(block, {})
    assert len(blocks) == 4


def test_without_the_extra_the_import_says_how_to_install_it():
    program = "import sys; sys.modules['pettingzoo'] = None; import bullheads.envs"
    errors = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    named = re.findall(r'"([a-z-]+)>=[\d.]+"', errors.splitlines()[-1].partition("pip install")[2])
    assert named == ["gymnasium", *["open-spiel"] * (sys.version_info < (3, 15)), "pettingzoo", "pillow"]


@pytest.mark.parametrize(
    ("heading", "game"),
    [("### Observations", Game.new(even_odd=True)), ("### 11 nimmt!", Game.new("eleven"))],
    ids=["rows", "eleven"],
)
def test_the_docs_give_every_index(heading, game):
    section = PAGE.partition(heading)[2].partition("\n#")[0]
    lines = re.findall(r"^\| (\d+)(?: to (\d+))? \| `(\w+)` \|", section, re.MULTILINE)
    given = {name: slice(int(first), int(last or first) + 1) for first, last, name in lines}
    assert given == dict(layout_for(game.rules))
