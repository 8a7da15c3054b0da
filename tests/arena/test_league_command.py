import csv
import json
import os
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean

import psutil
import pytest
from support.programs import eventually

from bullheads import from_position, read_record, run_league
from bullheads.arena.field import field_of, short_names
from bullheads.engine.variants import VARIANTS

slow = pytest.mark.slow
SEEDED = ["--seed", 1, "--workers", 1]

BOT = """\
import os, sys, time
asked = 0
class Bot:
    def choose(self, view):
        global asked
        asked += 1
        if asked > {after}:
            {then}
        return view.legal_moves[{choice}]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class").mkdir()


def bot(then="pass", after=0, choice=0):
    return BOT.format(then=then, after=after, choice=choice)


def hand_in(files):
    for name, code in files.items():
        Path("class", name).write_bytes(code if isinstance(code, bytes) else code.encode())


def played(done):
    assert (done.returncode, done.stderr) == (0, "")
    result = json.loads(done.stdout)
    return result, {each["name"]: each for each in result["standings"]}


def figures(standings):
    return [(each["name"], each["lead"], each["lead_error"]) for each in standings if not each["forfeits"]]


def test_the_table_the_json_the_csv_and_the_records_agree(league, command):
    field = ["random", "casual", "random", "--players", 3, "--deals", 40, *SEEDED]
    result, by_name = played(league(*field, "--json", "--csv", "out.csv", "--records", "saved/today"))
    assert [each["bot"] for each in result["standings"]] == ["casual", "random", "random"]
    games = [read_record(path) for path in Path("saved/today").glob("*.json")]
    assert len(games) == result["deals"] == 40 and all(game.finished for game in games)
    printed = league(*field).stdout
    lines = csv.DictReader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines())
    for rank, (line, (name, each)) in enumerate(zip(lines, by_name.items(), strict=True), 1):
        seats = [game.players.index(name) for game in games]
        own = fmean(game.totals[seat] for game, seat in zip(games, seats, strict=True))
        lead = (fmean(sum(game.totals) for game in games) - own) / 2 - own
        wins = fmean((seat in g.winners) / len(g.winners) for g, seat in zip(games, seats, strict=True))
        assert [each["bulls"], each["lead"], each["win_share"]] == pytest.approx([own, lead, wins])
        assert sorted(Counter(seats).values()) == [13, 13, 14]
        assert (line["rank"], float(line["lead"])) == (str(rank), pytest.approx(lead, abs=1e-4))
        assert f"{rank} {name} {lead:.2f} ± {each['lead_margin']:.2f} {own:.2f}" in " ".join(printed.split())
    index = list(csv.DictReader(Path("saved/today/deals.csv").read_text(encoding="utf-8-sig").splitlines()))
    totals = json.loads(command("replay", f"saved/today/{index[-1]['record']}", "--json").stdout)["totals"]
    assert len(index) == 120 and totals == [int(line["bulls"]) for line in index[-3:]]
    assert "already holds" in league(*field, "--records", "saved/today").stderr


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_can_be_played_with_fewer_bots_than_seats(league, variant):
    flags = ["--variant", variant, "--players", 3, "--deals", 3, "--records", "saved", "--json"]
    result, by_name = played(league("casual", "random", *flags, *SEEDED))
    games = [read_record(path) for path in Path("saved").glob("*.json")]
    assert len(games) == result["deals"] == 3 and all(len(set(game.players)) == 3 for game in games)
    assert by_name["casual"]["lead"] == pytest.approx(-by_name["random"]["lead"])


def test_the_most_bulls_lead_in_bull_collector(league):
    flags = ["--variant", "bull-collector", "--players", 2, "--deals", 20, "--json"]
    best, worst = played(league("random", "casual", *flags, *SEEDED))[0]["standings"]
    assert best["bot"] == "casual" and best["lead"] == pytest.approx(best["bulls"] - worst["bulls"])


def test_each_of_100_bots_gets_an_interval_however_few_deals_are_asked_for(league):
    result, by_name = played(league(*["random"] * 100, "--deals", 1, "--json", *SEEDED))
    assert result["deals"] == 50 and len(by_name) == 100
    assert all(each["tables"] == 2 and each["lead_error"] is not None for each in by_name.values())


def test_a_folder_stands_for_its_bots_and_says_what_else_it_holds():
    base = "class Base:\n    def choose(self, view):\n        raise NotImplementedError\n"
    hand_in({"Bo.py": "import tools, ann, random\nfrom base import Base", "ann.py": bot(), "base.py": base})
    hand_in({"tools.py": "", "random.py": "", "typo.py": "class (", "cy.py.txt": bot(), "EVA.PY": bot()})
    hand_in({"__init__.py": "", "._ann.py": b"\0\5"})
    Path("class/di").mkdir()
    bots, left_out = field_of(["class", "casual"])
    assert short_names(bots) == ["ann.py", "Bo.py", "EVA.PY", "random.py", "typo.py", "casual"]
    assert [Path(path).name for path in left_out] == ["base.py", "cy.py.txt", "di", "tools.py"]


def test_a_folder_of_folders_says_how_to_name_them(league):
    Path("class/ann").mkdir()
    assert f"give {Path('class', '*')}{os.sep}." in league("class").stderr


@slow
def test_a_bot_may_print_any_character_whatever_the_encoding(league, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # as in a pipe on Windows
    hand_in({"ann.py": bot("print('🐂'); assert asked < 3")})
    flags = ["--json", "--records", "saved", "--csv", "out.csv", *SEEDED]
    fault = played(league("class", "random", *flags))[1]["ann.py"]["fault"]
    assert "AssertionError" in fault["cause"] and fault["last_lines"] == ["🐂"] * 3
    lines = csv.DictReader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert read_record(list(lines)[-1]["record"]).deal_number == 1


def test_short_names_keep_what_tells_bots_apart():
    bots = ["x/ann/bot.py", "x/bo/bot.py", "x/bo/own.py:A", "casual", "casual", "exec:./run a/b"]
    short = [name.replace(os.sep, "/") for name in short_names(bots)]
    assert short == ["ann/bot.py", "bo/bot.py", "own.py:A", "casual", "casual (2)", "exec:./run a/b"]


@slow
def test_a_class_hands_in_all_sorts_of_files_and_the_broken_ones_change_nothing(league):
    hand_in(
        {
            "=Zoë O'Neil (1); final.v2.py": ("\ufeff" + bot(choice=-1)).replace("\n", "\r\n"),
            "random.py": "import random\n" + bot("return random.choice(view.choices)"),
            "statistics.py": "import statistics, tools\n" + bot("print(statistics.mean(tools.ONE))"),
            "tools.py": "ONE = [1]",
        }
    )
    flags = ["--players", 3, "--deals", 12, "--json", *SEEDED]
    without = played(league("class", "random", *flags))[0]
    faults = {
        "colon.py": ("class Bot\n    pass", "SyntaxError: expected ':' (colon.py, line 1)"),
        "function.py": ("def choose(view): pass", "holds no class"),
        "two.py": (bot() + "class Other:\n    def choose(self, view): pass", "Bot, Other"),
        "imports.py": ("import absent\n" + bot(), "line 1, it raised ModuleNotFoundError"),
        "exits.py": (bot("print('bye \\x1b[2J'); os._exit(3)", after=5), "status 3"),
        "cheats.py": (bot("return 105"), "105 is illegal"),
        "itself.py": (bot() + "import bullheads\nbullheads.run_league('class')", "cannot start a match"),
    }
    hand_in({name: code for name, (code, _) in faults.items()})
    result, by_name = played(league("class", "random", *flags, "--csv", "out.csv"))
    assert figures(result["standings"]) == figures(without["standings"]) and len(without["standings"]) == 4
    assert [each["forfeits"] for each in result["standings"]] == [0] * 4 + [1] * len(faults)
    for name, (_, cause) in faults.items():
        assert cause in by_name[name]["fault"]["cause"] and by_name[name]["lead"] is None
    assert by_name["exits.py"]["fault"]["last_lines"] == ["bye \x1b[2J"]
    assert from_position(by_name["cheats.py"]["fault"]["position"]).legal_moves
    assert result["left_out"] == [str(Path("class/tools.py"))]
    lines = csv.DictReader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert "'=Zoë O'Neil (1); final.v2.py" in [line["name"] for line in lines]


@slow
def test_a_late_forfeit_strikes_out_its_deals_and_they_are_made_up_whatever_the_workers(league):
    # It fails in one position, whichever process is asked.
    hand_in({"late.py": bot("assert view.turn > 1 or view.hand[-1] != 99")})
    field = ["class", "casual", "random", "random", "--players", 3, "--deals", 90, "--seed", 1, "--json"]
    result, by_name = played(league(*field, "--workers", 1, "--records", "saved"))
    stopped = read_record(by_name["late.py"]["record"])
    assert "casual" in stopped.players or "random (2)" in stopped.players  # so it had passed its trial
    assert (
        list(stopped.view(stopped.players.index("late.py")).hand)
        == by_name["late.py"]["fault"]["position"]["hand"]
    )
    games = [read_record(path) for path in Path("saved").glob("table-*")]
    assert len(games) == result["deals"] == 90 and not any("late.py" in game.players for game in games)
    together, again = played(league(*field, "--workers", 2))
    assert figures(together["standings"]) == figures(result["standings"])
    assert again["late.py"]["fault"] == by_name["late.py"]["fault"]


@slow
def test_a_bot_that_hangs_is_waited_for_once_and_ended_at_once(league):
    hang = "print(os.getpid(), file=open('hung', 'a'), flush=True); time.sleep(100)"
    check = "if os.path.exists('hung'): open('ended', 'w').write(str(is_gone(int(open('hung').read()))))"
    gone = "def is_gone(pid):\n    try: os.kill(pid, 0)\n    except OSError: return True\n"
    hand_in({"hangs.py": bot(hang, after=40), "watches.py": bot(check) + gone})
    done = league("class", "random", "--players", 2, "--deals", 30, "--move-seconds", 1, *SEEDED)
    assert done.returncode == 0 and "no answer within 1 s" in done.stdout and "30 deals" in done.stdout
    assert len(Path("hung").read_text().split()) == 1 and Path("ended").read_text() == "True"


@slow
@pytest.mark.parametrize(("allowed", "modules", "most"), [(1, 0, 1), (9999, 0, 3), (9999, 1000, 1)])
def test_only_so_many_processes_are_kept_and_no_large_one(monkeypatch, allowed, modules, most):
    class Counting:
        most = 0

        def choose(self, view):
            if view.turn == 1:
                own = [child for child in psutil.Process().children() if child not in before]
                self.most = max(self.most, len(own))
            return view.legal_moves[0]

    monkeypatch.setattr("bullheads.arena.league_table._PROCESSES", allowed)
    code = bot() + f"sys.modules.update((str(number), os) for number in range({modules}))"
    hand_in(dict.fromkeys(["a.py", "b.py", "c.py"], code))
    before, counting = psutil.Process().children(), Counting()
    result = run_league(["class", counting], players=2, deals=4, seed=1)
    assert counting.most == most and not any(each.forfeits for each in result.standings)
    assert psutil.Process().children() == before


@slow
def test_one_bot_that_is_left_has_nobody_to_play(league):
    hand_in({"ann.py": bot("print('\\x1b[2J'); 1 / 0")})
    done = league("class", "casual", *SEEDED)
    assert done.returncode == 0 and done.stdout.startswith("Only casual has not forfeited")
    assert "ann.py, line 8, it raised ZeroDivisionError" in done.stdout and "\x1b" not in done.stdout
    assert from_position(json.loads(done.stdout.splitlines()[-1])).legal_moves


@slow
def test_ctrl_c_prints_and_saves_what_was_played_and_leaves_no_process():
    hand_in({"ann.py": bot("open('stuck', 'w').close(); time.sleep(100)", after=600)})
    flags = ["--players", "2", "--workers", "1", "--move-seconds", "100", "--csv", "out.csv", "--json"]
    command = [sys.executable, "-m", "bullheads", "league", "class", "random", "--records", "saved", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        eventually(Path("stuck").exists)
        children = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(signal.SIGINT)
        printed, errors = process.communicate()
    result = json.loads(printed)
    assert (process.returncode, errors, result["interrupted"]) == (130, "", True)
    assert 0 < result["deals"] == len(list(Path("saved").glob("*.json")))
    assert Path("saved/deals.csv").exists() and "ann.py" in Path("out.csv").read_text(encoding="utf-8")
    eventually(
        lambda: all(not each.is_running() or each.status() == psutil.STATUS_ZOMBIE for each in children)
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "at least two bots"),
        ("casual", "at least two bots"),
        ("casual class", "holds no bot"),
        ("casual clas/", "no folder"),
        ("casual ann.py", "no file ann.py"),
        ("casual genius", "no bot 'genius'"),
        ("casual random --players 11", "2 to 10 players"),
        ("casual random --deals 0", "from 1 to"),
        ("casual random --workers 0", "from 1 to 256"),
        ("casual random --option target=9", "single deals"),
        ("casual expert --option even_odd=true", "cannot play by these rules"),
        ("casual random --csv absent/out.csv", "cannot be written"),
        ("casual random --csv class", "cannot be written"),
        ("casual random --plot out.txt", ".png"),
    ],
)
def test_bad_input_gets_one_message(league, arguments, cause):
    done = league(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
