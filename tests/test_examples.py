"""The examples run as their first lines say."""

import json
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from support.own_bots import forget_bots  # noqa: F401
from support.programs import need_library
from support.setups import EDITIONS, WITH_OPTIONS, at_sizes, one_deal

from bullheads import BotFailed, Game, Move, make_bot
from bullheads.outside.classes import EXAMPLES

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parent.parent


def output(*arguments):
    return subprocess.check_output([sys.executable, *arguments], cwd=ROOT, text=True)


def test_the_bot_beats_random_in_the_arena():
    first_line = (ROOT / "examples/close_fit.py").read_text(encoding="utf-8").splitlines()[0]
    command = shlex.split(re.search(r'bullheads arena [^"]*', first_line)[0])
    seat = json.loads(output("-m", *command, "--deals", "200", "--seed", "1", "--json"))["seats"][0]
    assert seat["lead"] > 3 * seat["lead_error"]


@pytest.mark.parametrize("name", ["example", "docs"])
def test_the_bots_that_people_copy_play_every_row_game(name):
    page = (ROOT / "docs/arena.md").read_text(encoding="utf-8")
    scope = runpy.run_path(ROOT / "examples/close_fit.py")
    exec(re.search(r"```python\n(class MyBot.*?)```", page, re.DOTALL)[1], scope)
    bot, rng = scope["CloseFit" if name == "example" else "MyBot"](), Random(1)
    for setup in at_sizes([*EDITIONS, *WITH_OPTIONS, ("classic", (("even_odd", True),))], [3]):
        game = one_deal(setup).deal(rng)
        while game.decision:
            view = game.view(game.waiting_for[0])
            game = game.play(Move(view.seat, view.decision, bot.choose(view)))
        assert len(game.deal_scores) == 1


def test_the_leagues_examples_all_play_differently_and_only_one_is_broken():
    bots, rng = {path.name: make_bot(path, 1) for path in EXAMPLES.glob("*.py")}, Random(1)
    choices, broken = {name: [] for name in bots}, set()
    for players in (2, 3, 4, 4, 7, 10):
        game = Game.new(players=players, deals=1).deal(rng)
        while game.decision:
            view = game.view(game.waiting_for[0])
            for name, bot in bots.items() if view.seat < 2 else ():
                try:
                    choices[name].append(bot.choose(view))
                except BotFailed:
                    broken.add(name)
            game = game.play(rng.choice(view.legal_moves))
    assert (len(bots), broken) == (20, {"optimist.py"})
    assert len(set(map(tuple, choices.values()))) == 20


def test_the_first_agent_trains_enters_the_arena_and_is_played_against(tmp_path):
    need_library("sb3_contrib", "sb3-contrib")
    (tmp_path / "examples").mkdir()
    text = Path(shutil.copy(ROOT / "examples/first_agent.py", tmp_path / "examples")).read_text("utf-8")
    train, arena, play = (shlex.split(line) for line in text.splitlines()[2:5])

    def run(*arguments, typed=None):
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=tmp_path, input=typed, text=True, capture_output=True)

    untrained = run("-m", *play, typed="")
    assert untrained.returncode == 2 and "The agent is not trained yet." in untrained.stderr
    assert "Saved" in run(*train[1:], "--steps", "100000").stdout
    match = run("-m", *arena, "--deals", "100", "--seed", "1", "--workers", "1", "--json")
    seat = json.loads(match.stdout)["seats"][0]
    assert seat["lead"] > 3 * seat["lead_error"]
    every_answer = "\n".join(map(str, 30 * [*range(1, 105)]))
    played = run(
        "-m", *play, "--players", "7", "--option", "deals=1", "--record", "game.json", typed=every_answer
    )
    assert played.returncode == 0, played.stderr
    assert json.loads(run("-m", "bullheads", "replay", "game.json", "--json").stdout)["finished"]


def test_without_its_library_the_first_agent_says_how_to_install_it():
    hide = "import sys; sys.modules.update(torch=None, stable_baselines3=None, sb3_contrib=None)"
    program = f"{hide}; import runpy; runpy.run_path('examples/first_agent.py')"
    errors = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True).stderr
    assert re.search(r'This needs the library sb3-contrib\..* pip install.* "sb3-contrib"$', errors)


def test_a_record_is_analysed():
    lines = output("examples/analyse_record.py", "tests/cases/classic-one-deal.json").splitlines()
    totals = json.loads((ROOT / "tests/cases/classic-one-deal.expected.json").read_bytes())["totals"]
    assert [int(re.search(r"(\d+) bulls\.", line)[1]) for line in lines[:-3]] == totals
    assert all(float(re.search(r"([\d.]+) bulls worse", line)[1]) > 1 for line in lines[-3:])


def test_an_even_odd_record_is_analysed_too():
    assert "bulls worse than" in output("examples/analyse_record.py", "tests/games/cases/even-odd.json")


@pytest.mark.parametrize(
    ("path", "cause"),
    [("none.json", "There is no such file."), ("tests/games/cases/eleven-two-players.json", "has no rows.")],
)
def test_a_record_that_cannot_be_analysed_gets_one_message(path, cause):
    command = [sys.executable, "examples/analyse_record.py", path]
    done = subprocess.run(command, cwd=ROOT, text=True, capture_output=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith(f"{path}: ") and cause in done.stderr
