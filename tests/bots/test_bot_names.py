"""One name gives the same bot in `make_bot`, the environments and the commands."""

import copy
import gc
import json
import os
import pickle
import shlex
import sys
from pathlib import Path
from random import Random

import pytest
from support.command import run  # noqa: F401
from support.own_bots import forget_bots  # noqa: F401
from support.programs import eventually

from bullheads import (
    BotFailed,
    Game,
    InvalidSetup,
    Move,
    OutOfTurn,
    UnknownBot,
    from_position,
    make_bot,
    to_position,
)
from bullheads.engine.variants import VARIANTS
from bullheads.outside.names import outsider

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and scripts")

VIEW = Game.new(players=2).deal(Random(1)).view(0)
PROGRAM = f"exec:{shlex.quote(sys.executable)} program.py"
LAST = "class Last:\n    def choose(self, view):\n        return view.legal_moves[-1]\n"
ANSWERS = """\
import fcntl, json, os, sys, time
fcntl.flock(lock := open(f"started-{os.getpid()}", "w"), fcntl.LOCK_EX)
for line in sys.stdin:
    time.sleep(100 * os.path.exists("hang"))
    print(json.dumps({"best": json.loads(line)["choices"][-1]}))
open("finished", "w")
"""
DICE = """\
from random import Random
made = []
class Dice:
    def __init__(self, seed):
        self.rng = Random(seed)
        made.append(seed)
    def choose(self, view):
        return self.rng.choice(view.choices)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("program.py").write_text(ANSWERS)


def bot_that(body, file="mine.py"):
    Path(file).write_text(f"from bullheads import Move\nclass Mine:\n  def choose(self, view):\n    {body}\n")
    return file


def programs_running():
    import fcntl

    def runs(path):
        with path.open() as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
        return False

    return sum(map(runs, Path().glob("started-*")))


@pytest.mark.parametrize(
    "name", ["last.py", "./last.py", Path("last.py"), "last.py:Last", "last:Last", PROGRAM]
)
def test_every_form_of_name_gives_the_bot(name):
    Path("last.py").write_text(LAST)
    with make_bot(name) as bot:
        assert bot.choose(VIEW) == VIEW.legal_moves[-1]
        with pytest.raises(OutOfTurn):
            bot.choose(Game.new().deal(Random(1)).view())


def test_a_file_may_be_saved_as_on_windows():
    Path("LAST.PY").write_text(LAST, encoding="utf-8-sig", newline="\r\n")
    assert make_bot("LAST.PY").choose(VIEW) == VIEW.legal_moves[-1]


def test_a_built_in_name_may_have_capitals_and_be_closed():
    with make_bot("Casual", 1) as bot:
        assert bot.choose(VIEW) == make_bot("casual", 1).choose(VIEW)


def test_a_file_may_hold_helpers_and_imported_bots():
    helpers = "from bullheads import Bot\nclass Base:\n  def choose(self, v): ...\nclass _Spare(Base): ...\n"
    Path("last.py").write_text(helpers + LAST.replace("Last", "Last(Base)") + "Alias = Last\n")
    assert make_bot("last.py").choose(VIEW) == VIEW.legal_moves[-1]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent.py", "There is no file absent.py"),
        ("program.py", "name it as “exec:python program.py”"),
        ("my program.py", "name it as “exec:python 'my program.py'”"),
        ("function.py", r"holds no class with a method choose\(view\)\.$"),
        ("two.py", "several classes with choose: Last, Other. Name one, as in two.py:Other"),
        ("broken.py", "broken.py, line 1"),
    ],
)
def test_a_file_without_one_bot_is_refused(name, cause):
    Path("two.py").write_text(LAST + LAST.replace("Last", "Other"))
    Path("broken.py").write_text("class Bot(")
    Path("my program.py").write_text(ANSWERS)
    Path("function.py").write_text("def choose(view): ...")
    with pytest.raises(BotFailed, match=f"The bot “{name}” failed.*{cause}"):
        make_bot(name)
    assert not programs_running()


@pytest.mark.parametrize(
    ("name", "cause"),
    [("program", "as its file, program.py"), ("class", "rank them all in a league"), (len, "is neither")],
)
def test_what_is_nearly_a_name_is_told_what_it_lacks(name, cause):
    Path("class").mkdir()
    with pytest.raises(UnknownBot, match=cause):
        make_bot(name)


def test_an_executable_script_is_a_program_unless_it_defines_choose():
    for file, code in (("script.py", "print()"), ("last.py", LAST)):
        Path(file).write_text(f"#!/usr/bin/env python3\n{code}")
        Path(file).chmod(0o755)
    assert outsider("./script.py").command == ("./script.py",)
    assert outsider("./last.py").is_class and not outsider("python last.py").is_class


def test_files_of_one_name_are_kept_apart():
    for index, student in enumerate(("ann", "ben", "cem")):
        Path(student).mkdir()
        bot_that(f"return view.hand[{index}]", f"{student}/json.py")
    assert [make_bot(f"{each}/json.py").choose(VIEW).value for each in ("ann", "ben", "cem")] == [
        *VIEW.hand[:3]
    ]
    assert sys.modules["json"] is json


def test_a_changed_file_is_read_again_however_quickly_it_was_changed():
    for index in range(3):
        os.utime(file := bot_that(f"return view.hand[{index}]"), (1, 1))
        assert make_bot(file).choose(VIEW).value == VIEW.hand[index]
    assert not Path("__pycache__").exists()


def test_a_program_needs_some_time_for_a_move():
    with pytest.raises(InvalidSetup, match="above 0"):
        make_bot(PROGRAM, move_seconds=-1)


@pytest.mark.parametrize("helper", ["util.py", "util/__init__.py", "lib/util.py"])
def test_each_bot_gets_the_helper_beside_it_and_the_caller_keeps_theirs(helper):
    module = helper.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    for index, folder in enumerate((".", "ann", "ben")):
        Path(folder, helper).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, helper).write_text(f"INDEX = {index}")
        Path(folder, "last.py").write_text(f"from {module} import INDEX\n" + LAST.replace("-1", "INDEX"))
    callers = make_bot("last:Last") and sys.modules[module]
    files = ["ann/last.py", "ben/last.py", "last.py"]
    if (
        helper == "lib/util.py"
    ):  # a mere folder is found by the order of the path, where the caller's is first
        sys.path.remove(str(Path.cwd()))
    assert [make_bot(file).choose(VIEW).value for file in files] == [*VIEW.hand[1:3], VIEW.hand[0]]
    assert sys.modules[module] is callers
    for name in {module, module.partition(".")[0]}:
        del sys.modules[name]


def test_a_helper_that_is_imported_late_comes_from_beside_the_bot_too():
    Path("ann").mkdir()
    Path("late.py").write_text("INDEX = 0")
    Path("ann/late.py").write_text("INDEX = 1")
    bot = make_bot(bot_that("import late; return view.hand[late.INDEX]", "ann/mine.py"))
    assert bot.choose(VIEW).value == VIEW.hand[1]


def test_a_file_that_lies_beside_the_bot_is_pointed_out():
    Path("ann").mkdir()
    bot = make_bot(bot_that("open('weights.txt')", "ann/mine.py"))
    with pytest.raises(BotFailed, match=r"'weights.txt'$"):
        bot.choose(VIEW)
    Path("ann/weights.txt").touch()
    with pytest.raises(BotFailed, match=r"Open it as Path\(__file__\).parent / 'weights.txt'"):
        bot.choose(VIEW)


def test_the_first_row_may_be_a_float_like_any_other():
    position = {"variant": "classic", "players": 2, "hand": [9], "rows": [[30], [40], [50], [60]]}
    view = from_position(position | {"revealed": [3, 70]})
    assert make_bot(bot_that("return 0.0")).choose(view) == Move(0, "row", 0)


@pytest.mark.parametrize(
    "answer",
    [
        "view.hand[2]",
        "{'play': view.hand[2]}",
        "Move(0, 'play', view.hand[2], stand_in=True)",
        "__import__('numpy').array(view.hand[2])",
    ],
)
def test_any_answer_becomes_a_plain_move(answer):
    move = make_bot(bot_that(f"return {answer}")).choose(VIEW)
    assert move == Move(0, "play", VIEW.hand[2]) and not move.stand_in


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("1 / 0", "mine.py, line 4, it raised ZeroDivisionError"),
        ("raise SystemExit(3)", "SystemExit: 3"),
        ("pass", "returned nothing"),
        ("return str(view.hand[0])", f"move '{VIEW.hand[0]}' is illegal"),
        ("return list(view.hand[:1])", rf"move \[{VIEW.hand[0]}\] is illegal"),
        ("return Move(0, 'play', 105)", "move 105 is illegal"),
        ("return Move(0, 'fly')", "is illegal"),
        ("return Move(1, 'play', view.hand[0])", "It moved for seat 1"),
    ],
)
def test_a_fault_comes_with_the_position(body, cause):
    with pytest.raises(BotFailed, match=cause) as fault:
        make_bot(bot_that(body)).choose(VIEW)
    assert from_position(json.loads(fault.value.position)).hand == VIEW.hand


def test_a_seed_repeats_a_class():
    Path("dice.py").write_text(DICE)
    bots = [make_bot("dice.py", seed) for seed in (1, 1, 2)]
    first, again, other = ([bot.choose(VIEW) for _ in range(20)] for bot in bots)
    assert first == again != other


def test_a_program_plays_every_game_in_one_process_until_it_is_closed():
    with make_bot(PROGRAM) as bot:
        for variant in VARIANTS:
            game = Game.new(variant, 3).deal(Random(1))
            view = game.view(game.waiting_for[0])
            assert bot.choose(view) == view.legal_moves[-1]
        assert copy.deepcopy(bot) is not bot and pickle.dumps(bot)
        assert programs_running() == 1 and not Path("finished").exists()
    assert Path("finished").exists() and programs_running() == 0


@pytest.mark.slow
def test_a_program_that_hangs_is_ended_and_one_that_is_dropped_too():
    bot = make_bot(PROGRAM, move_seconds=0.2)
    bot.choose(VIEW)
    Path("hang").touch()
    with pytest.raises(BotFailed, match=r"no answer within 0\.2 s"):
        bot.choose(VIEW)
    eventually(lambda: programs_running() == 0)
    Path("hang").unlink()
    assert bot.choose(VIEW) == VIEW.legal_moves[-1] and programs_running() == 1
    del bot
    gc.collect()  # the fault's traceback still holds it
    eventually(lambda: programs_running() == 0)


@pytest.mark.slow
def test_an_environment_takes_a_class_and_a_seed_repeats_it():
    from bullheads.envs import learner_env

    def played(seed):
        info, ended = env.reset(seed=seed)[1], False
        while not ended:
            _, _, ended, _, info = env.step(info["action_mask"].argmax())
        return env.game.history

    Path("dice.py").write_text(DICE)
    env = learner_env(players=3, opponents=[Path("dice.py"), "casual"], deals=1)
    assert played(1) != played(None) and len(sys.modules["dice"].made) == 1
    assert played(1) == played(1)


@pytest.mark.slow
def test_a_class_itself_does_wherever_its_name_does():
    from bullheads.envs import learner_env

    def played(opponents):
        env = learner_env(players=3, opponents=opponents, deals=1)
        env.step(env.reset(seed=1)[1]["action_mask"].argmax())
        return env.game.history

    Path("dice.py").write_text(DICE)
    assert played("dice.py") == played(dice := sys.modules["dice"].Dice)
    assert make_bot(dice, 7).choose(VIEW) == make_bot("dice.py", 7).choose(VIEW)
    with pytest.raises(UnknownBot, match="is neither"):
        played(lambda view: view.choices[0])


@pytest.mark.slow
def test_a_vector_environment_runs_a_program_once_and_closes_it():
    from bullheads.envs import vector_env

    Path("last.py").write_text(LAST)
    envs = vector_env(5, players=3, opponents=[PROGRAM, "last.py"])
    envs.step(envs.reset(seed=1)[1]["action_mask"].argmax(axis=1))
    for game, seat in zip(envs.get_attr("game"), envs.get_attr("seat"), strict=True):
        dealt, moves = game.history[0]
        assert all(Move(other, "play", max(dealt.hands[other])) in moves for other in {0, 1, 2} - {seat})
    assert programs_running() == 1
    envs.close()
    assert programs_running() == 0


@pytest.mark.slow
def test_advise_puts_your_bots_choice_first_and_its_prints_aside(run):  # noqa: F811
    view = Game.new(players=2, hand_size=3, even_odd=True).deal(Random(1)).view(0)
    line = json.dumps(to_position(view)).encode()
    for index in (0, 2):
        name = bot_that(f"print('thinking'); return view.hand[{index}]", f"Mine{index}.py")
        status, output, _ = run("advise", "-", "--bot", name, "--json", stdin=line)
        assert (status, json.loads(output)["best"]) == (0, view.hand[index])
    status, _, errors = run("advise", "-", "--bot", bot_that("1 / 0"), stdin=line)
    assert status == 2 and errors.startswith("The bot “mine.py” failed.") and "The position was:" in errors
