import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from support.arena import assert_no_spy_saw_a_deal_twice, spies, untimed
from support.programs import eventually

from bullheads import Game, UnknownBot, from_position
from bullheads.arena.match import Match
from bullheads.engine.variants import VARIANTS
from bullheads.outside.errors import BotFailed
from bullheads.outside.names import outsider
from bullheads.outside.process_bot import OutsideBot

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and file locks")
slow = pytest.mark.slow

ARENA = [sys.executable, "-m", "bullheads", "arena"]
PROGRAM = f"exec:{shlex.quote(sys.executable)} bot.py"
CLASS = "bot:Bot"

# The bot and a child of its own share a lock, which is free only when both are gone.
PRELUDE = """\
import fcntl, json, os, random, signal, subprocess, sys, time
lock = open("alive", "a")
fcntl.flock(lock, fcntl.LOCK_SH)
subprocess.Popen(["sleep", "100"], pass_fds=[lock.fileno()], stdout=subprocess.DEVNULL)
print("started", file=lock, flush=True)
"""
BODIES = {
    CLASS: """\
from bullheads import Move
asked = 0
class Bot:
    def choose(self, view):
        global asked
        asked += 1
        if asked > {after}:
            {fault}
        return view.choices[0]
""",
    PROGRAM: """\
for asked, line in enumerate(sys.stdin, 1):
    best = json.loads(line)["choices"][0]
    if asked > {after}:
        {fault}
    print(json.dumps(dict(best=best)), flush=True)
open("finished", "w").close()
""",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_bot(kind, fault, after=2):
    Path("bot.py").write_text(PRELUDE + BODIES[kind].format(fault=fault, after=after))


def all_gone():
    import fcntl

    with Path("alive").open() as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
    return True


def test_the_documented_bots_play_together(arena):
    page = (Path(__file__).parents[2] / "docs/arena.md").read_text(encoding="utf-8")
    for name, code in re.findall(r"as `(\S+)`:\n\n```python\n(.*?)```", page, re.DOTALL):
        Path(name).write_text(code)
    bots = ["my_module:MyBot", f"{shlex.quote(sys.executable)} my_bot.py", "random"]
    done = arena(*bots, "--variant", "take-a-number", "--games", 3, "--seed", 1, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    assert [seat["bot"] for seat in json.loads(done.stdout)["seats"]] == bots


def test_the_documented_bot_for_any_game_plays_them_all():
    page, scope = (Path(__file__).parents[2] / "docs/arena.md").read_text(encoding="utf-8"), {}
    exec(re.search(r"```python\n(class Cautious.*?)```", page, re.DOTALL)[1], scope)
    for variant in VARIANTS:
        game = Game.new(variant, 3, deals=1).deal(Random(1))
        while game.waiting_for:
            game = game.play(scope["Cautious"]().choose(game.view(game.waiting_for[0])))
        assert game.finished


@pytest.mark.parametrize(
    "length", [["--deals", 24], pytest.param(["--games", 6, "--option", "deals=2"], marks=slow)], ids=str
)
def test_no_outside_bot_sees_the_same_cards_twice(arena, tmp_path, length):
    result = untimed(arena(*spies(tmp_path), *length, "--workers", 1, "--seed", 1, "--json"))
    assert_no_spy_saw_a_deal_twice(tmp_path, result["deals"])


def test_built_in_bots_play_the_same_cards_in_every_seat():
    for bots, different in ((("casual", "random", "random"), 1), (("casual", "random", CLASS), 3)):
        shufflers = Match(bots, Game.new(players=3), sets=1, seed=1).shufflers(Random(1))
        assert len({Game.new(players=3).deal(shuffler).rows for shuffler in shufflers}) == different


@slow
def test_a_class_repeats_with_any_workers_and_may_print(arena):
    Path("my bots").mkdir()
    Path("my bots/helper.py").write_text("print('loading')")
    Path("my bots/dice.py").write_text(
        "import helper, os, random\n"
        "class Bot:\n"
        "    def __init__(self, seed): self.rng = random.Random(seed)\n"
        "    def choose(self, view):\n"
        "        os.write(1, b'thinking')\n"
        "        return random.choice([random, self.rng]).choice(view.legal_moves)\n"
    )
    match = ["my bots/dice.py:Bot", "casual", "--deals", 24, "--seed", 1, "--json"]
    runs = [arena(*match, "--workers", workers) for workers in (1, 2)]
    assert len({json.loads(done.stdout)["seats"][0]["lead"] for done in runs}) == 1
    assert "loading" in runs[0].stderr


@slow
def test_a_program_starts_once_may_be_slow_to_and_may_log_freely(arena):
    write_bot(PROGRAM, "time.sleep(1.2 * (asked == 1)); sys.stderr.write('x' * 70_000)", after=0)
    done = arena(PROGRAM, "random", "--deals", 16, "--workers", 1, "--move-seconds", 1, "--seed", 1)
    assert (done.returncode, done.stderr) == (0, "")
    assert Path("alive").read_text() == "started\n"
    assert Path("finished").exists()
    eventually(all_gone)


@pytest.mark.parametrize(
    ("kind", "fault", "cause"),
    [
        (CLASS, "random.choice([])", "bot.py, line 13, it raised IndexError"),
        pytest.param(CLASS, "while True: pass", "no answer within 0.5 s", marks=slow),
        (PROGRAM, "sys.exit('out of \\x1b ideas')", "ended with:\n  out of \\x1b ideas"),
        pytest.param(PROGRAM, "best = 0.5", "move 0.5 is illegal", marks=slow),
        pytest.param(CLASS, "sys.exit(3)", "SystemExit: 3", marks=slow),
        pytest.param(CLASS, "os._exit(3)", "status 3", marks=slow),
        pytest.param(CLASS, "input()", "A bot cannot use input()", marks=slow),
        pytest.param(CLASS, "return 105", "move 105 is illegal", marks=slow),
        pytest.param(CLASS, "return True", "illegal", marks=slow),
        pytest.param(
            CLASS, "return Move(1 - view.seat, 'play', view.hand[0])", "It moved for seat", marks=slow
        ),
        pytest.param(PROGRAM, "time.sleep(100)", "no answer", marks=slow),
        pytest.param(PROGRAM, "os.kill(os.getpid(), signal.SIGKILL)", "by a signal", marks=slow),
        pytest.param(PROGRAM, "os.close(1); time.sleep(100)", "closed its output", marks=slow),
        pytest.param(PROGRAM, "while True: os.write(1, b'x' * 9999)", "flooded", marks=slow),
        pytest.param(PROGRAM, "while True: os.write(1, b'\\n' * 9999)", "flooded", marks=slow),
        pytest.param(PROGRAM, "while True: os.write(1, b'{}\\n' * 99)", "more than one line", marks=slow),
        pytest.param(PROGRAM, "os.write(1, b'\\xff[\\n'); continue", "not a JSON object", marks=slow),
    ],
    ids=lambda value: "program" if value == PROGRAM else value,
)
def test_a_failing_bot_is_named_with_the_cause_and_position(arena, kind, fault, cause):
    write_bot(kind, fault)
    seconds = 0.5 if "no answer" in cause else 60
    workers = 2 if "IndexError" in cause else 1
    done = arena("random", kind, "--workers", workers, "--move-seconds", seconds, "--seed", 1, "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(f"The bot “{kind}” failed.")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
    assert ("bot.py, line 13.\n" in done.stderr) == (fault == "while True: pass")
    assert from_position(json.loads(done.stderr.splitlines()[-1])).legal_moves
    eventually(all_gone)


def test_a_killed_worker_stops_the_match_and_its_bots(arena):
    write_bot(PROGRAM, "os.kill(os.getppid(), signal.SIGKILL); time.sleep(100)")
    done = arena("random", PROGRAM, "--workers", 1)
    assert (done.returncode, done.stderr) == (2, "A worker process was killed, so the match cannot go on.\n")
    eventually(all_gone)


@slow
def test_batches_after_a_failure_report_that_failure():
    Path("bot.py").write_text("import os\n" + BODIES[CLASS].format(fault="os._exit(3)", after=0))
    bot, view = OutsideBot(outsider(CLASS), move_seconds=60), Game.new(players=2).deal(Random(1)).view(0)
    bot.begin_batch(1)
    with pytest.raises(BotFailed, match="status 3"):
        bot.choose(view)
    with pytest.raises(BotFailed, match="status 3") as later:
        bot.begin_batch(2)
    assert json.loads(later.value.position)["hand"] == list(view.hand)


@slow
def test_what_was_played_before_a_failure_is_printed(arena):
    write_bot(CLASS, "return None", after=150)
    done = arena(CLASS, "random", "--workers", 1, "--seed", 1, "--json")
    played = json.loads(done.stdout)
    assert (done.returncode, played["deals"], played["interrupted"]) == (2, 8, True)


@slow
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_process_outlives_a_stopped_match_and_ctrl_c_prints_what_was_played(ending):
    write_bot(PROGRAM, "open('stuck', 'w').close(); time.sleep(100)", after=400)
    command = [*ARENA, PROGRAM, "random", "--workers", "1", "--move-seconds", "100", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        eventually(Path("stuck").exists)
        os.killpg(process.pid, getattr(signal, ending))
        printed, errors = process.communicate()
    if ending == "SIGINT":
        played = json.loads(printed)
        assert (process.returncode, errors, played["interrupted"]) == (130, "", True)
        assert played["deals"] > 0 and played["seats"][0]["bulls"] > 0
    eventually(all_gone)


@slow
@pytest.mark.parametrize(
    ("name", "code", "cause"),
    [
        ("absent:Bot", "", "no module “absent”"),
        ("absent.py:Bot", "", "no file absent.py"),
        ("./absent", "", "cannot be started"),
        (CLASS, "", "no class “Bot”"),
        (CLASS, "import absent", "line 1, it raised ModuleNotFoundError"),
        (CLASS, "class Bot(", "bot.py, line 1"),
        (CLASS, "class Bot: pass", "no method choose"),
        (CLASS, "class Bot:\n def __init__(self, depth): pass", "'depth'"),
    ],
)
def test_a_bot_that_cannot_start_gets_one_message(arena, name, code, cause):
    Path("bot.py").write_text(code)
    done = arena(name, "random", "--workers", 1)
    assert (done.returncode, done.stdout) == (2, "")
    assert f"“{name}”" in done.stderr.splitlines()[0] and cause in done.stderr


def test_names_are_told_apart():
    assert outsider("casual") is outsider("rollout:200") is None
    assert all(outsider(name).is_class for name in ("a.b:Bot", "a/b.py:Bot", r"C:\a\b.py:Outer.Bot"))
    assert outsider("exec:bot").command == ("bot",)
    assert outsider("run 'a b' c.py:Bot").command == ("run", "a b", "c.py:Bot")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("expret:200", "casual"),
        ("rollout:many", "A budget"),
        ("exec: ", "needs a command"),
        ("a 'b", "quotation"),
        ("./", "is a folder"),
    ],
)
def test_a_bad_name_is_refused(name, cause):
    with pytest.raises(UnknownBot, match=cause):
        outsider(name)


GAMES = [
    ["--option", "draft=true"],
    ["--option", "even_odd=true"],
    *(["--variant", name] for name in VARIANTS),
]


@pytest.mark.parametrize("game", GAMES, ids=" ".join)
@pytest.mark.slow
def test_a_bot_in_any_seat_can_play_any_game(arena, game, tmp_path):
    (tmp_path / "first.py").write_text(
        "class First:\n    def choose(self, view): return view.legal_moves[0]\n"
    )
    answer = "json.dumps({'best': json.loads(line)['choices'][0]})"
    program = f"import json, sys\nfor line in sys.stdin: print({answer})"
    (tmp_path / "program.py").write_text(program)
    bots = ["casual", "first:First", f"exec:{sys.executable} -u program.py"]
    assert untimed(arena(*bots, *game, "--deals", 3, "--json"))["deals"] == 3


@slow
@pytest.mark.parametrize(("kind", "fault"), [(CLASS, "return 45"), (PROGRAM, "best = {'take': 0}")])
def test_a_bot_that_fails_at_11_nimmt_is_shown_its_choices_and_no_hidden_card(arena, kind, fault):
    write_bot(kind, fault, after=0)
    done = arena(kind, "random", "--variant", "eleven", "--workers", 1)
    position = json.loads(done.stderr.splitlines()[-1])
    assert (
        done.returncode == 2
        and f"is illegal: it must make a move, one of {json.dumps(position['choices'][0])}" in done.stderr
    )
    assert position["choices"][-1] == {"take": position["start"][0]}
    assert (len(position["hand"]), position["hand_sizes"], position["draw_size"]) == (10, [10, 10], 79)
    assert not {"draw", "hands"} & position.keys()
