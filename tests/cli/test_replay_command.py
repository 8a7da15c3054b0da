import json
import os
import re
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path
from random import Random

import pytest
from support import tanz
from support.clubs import random_game

from bullheads import Game, cli, read_record, write_record
from bullheads.engine.variants import VARIANTS
from bullheads.formats.record_file import record_bytes
from bullheads.text import whole

CASES = Path(__file__).parent.parent / "cases"
RESULTS = sorted([*CASES.glob("*.expected.json"), *CASES.parent.glob("games/cases/*.expected.json")])
EXAMPLE = CASES / "rulebook-example.json"
HOSTILE = ["[red]x[/]", "[/nope]:cow:", "\x1b]0;t\x07\x9b2J", "a\u202eb\u2066\r\nc"]


def example(**fields):
    return json.dumps(json.loads(EXAMPLE.read_bytes()) | fields).encode()


@pytest.mark.parametrize("result", RESULTS, ids=lambda path: path.name.partition(".")[0])
def test_each_case_gives_its_result(run, result):
    expected, record = json.loads(result.read_bytes()), str(result).removesuffix(".expected.json") + ".json"
    if result.name.startswith("even-odd"):  # a row game, whose case leaves the rows out
        expected["rows"] = [list(row) for row in read_record(record).rows]
    status, out, err = run("replay", record, "--json")
    assert (status, json.loads(out), err) == (0, expected, "")
    status, out, err = run("replay", record)
    assert (status, err) == (0, "")
    assert out.splitlines()[-1].startswith("Game over" if expected["finished"] else "The record stops")


def test_a_game_is_told_turn_by_turn(run):
    _, out, _ = run("replay", "-", stdin=EXAMPLE.read_text(encoding="utf-8").encode("utf-16"))
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert lines[lines.index("Turn 2") :][:7] == [
        "Turn 2",
        "Cards of this turn: P1 21, P2 26, P3 30, P4 36.",
        "Row 1 was full when P3's 30 came, so they take it: 6 bulls.",
        "Row 1: 30 36 . . . (4 bulls, 3 free)",
        "Row 2: 37 . . . . (1 bull, 4 free)",
        "Row 3: 43 44 . . . (6 bulls, 3 free)",
        "Row 4: 58 61 . . . (2 bulls, 3 free)",
    ]


def test_take_a_number_shows_where_taken_cards_went(run):
    _, out, _ = run("replay", CASES / "take-a-number-two-players.json")
    turn = " ".join(out.partition("P1 keeps 88 and picks up 89, 97.")[2].partition("Turn 4")[0].split())
    assert "#-row (P1): 88 (0 bulls in the #-pile)" in turn
    assert "Hand (P1): 5 32 60 78 89 97 98 (7 cards" in turn


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_game_is_told_to_its_scores_and_their_sums(run, variant):
    game = random_game(3, variant, deals=1)
    status, output, _ = run("replay", "-", stdin=record_bytes(game))
    assert status == 0
    for seat, line in enumerate(output.splitlines()[-5:-2]):
        assert f"P{seat + 1}: {whole(game.totals[seat])} in all" in line
        assert all(f"{heading}: {figure}" in line for heading, figure in game.view().score_sum(seat))


def test_a_record_without_deals_has_no_rows(run):
    _, out, _ = run("replay", "-", "--json", stdin=example(deals=[]))
    assert (json.loads(out)["rows"], json.loads(out)["waiting_for"]) == ([], [])
    assert "before deal 1" in run("replay", "-", stdin=example(deals=[]))[1]


def test_bad_input_is_one_line_and_status_2(run, tmp_path):
    missing = tmp_path / "missing.json"
    assert run("replay", missing, "--json") == (2, "", f"{missing}: There is no such file.\n")
    broken = example().replace(b'"play": 15', b'"play": 16')
    message = "standard input: Deal 1, move 2: P2 does not hold card 16.\n"
    assert run("replay", "-", stdin=broken) == (2, "", message)


def test_names_stay_text(run):
    finished = json.loads((CASES / "classic-shared-win.json").read_bytes()) | {"players": HOSTILE}
    _, out, _ = run("replay", "-", stdin=json.dumps(finished).encode())
    assert out.replace("\n", "").isprintable()
    assert r"[red]x[/], [/nope]:cow:, \x1b]0;t\x07\x9b2J, a\u202eb\u2066\r\nc" in out
    assert out.count("[red]x[/]") == out.count("[red]")


def test_names_stay_text_in_errors(run):
    broken = example(players=HOSTILE).replace(b'"play": 14', b'"row": 0')
    status, _, err = run("replay", "-", stdin=broken)
    assert status == 2
    assert err.removesuffix("\n").isprintable()
    assert r"[/nope]:cow:, \x1b]0;t" in err


def test_a_huge_name_does_not_flood_the_terminal(run):
    record = example(players=["x" * 100_000, "B", "C", "D"])
    assert len(run("replay", "-", stdin=record)[1]) < 5000
    err = run("replay", "-", stdin=record.replace(b'"play": 14', b'"play": 1'))[2]
    assert len(err) < 1100
    assert "Deal 1, move 1" in err
    assert "does not hold card 1" in err


@pytest.mark.parametrize("command", [[], ["replay"], ["serve"]])
def test_help_has_an_example(run, command):
    status, out, _ = run(*command, "--help")
    assert status == 0
    assert "Example" in out


def test_version(run):
    status, out, _ = run("--version")
    assert (status, out.split()[0]) == (0, "bullheads")


def test_a_bare_command_serves(run, monkeypatch):
    monkeypatch.setattr(cli, "serve", lambda: print("serving"))
    assert run() == (0, "serving\n", "")


def python(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], stderr=subprocess.PIPE, timeout=60, **options)


def test_starting_imports_nothing_heavy():
    done = python("-c", "import sys, bullheads.cli; print(*sys.modules)", stdout=subprocess.PIPE, check=True)
    assert not {b"fastapi", b"sqlalchemy", b"uvicorn", b"numpy", b"rich"} & set(done.stdout.split())


def test_a_terminal_without_utf8_gets_what_it_can_show(tmp_path):
    write_record(Game.new("classic", ["牛−1", "Zoë"]).deal(Random(0)), path := tmp_path / "game.json")
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = python("-m", "bullheads", "replay", path, stdout=subprocess.PIPE, env=env)
    assert (done.returncode, done.stderr) == (0, b"")
    assert r"\u725b-1, Zoë" in done.stdout.decode("cp1252")


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_closed_pipe_is_quiet(options):
    reader, writer = os.pipe()
    os.close(reader)
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    with os.fdopen(writer, "wb") as pipe:
        done = python("-m", "bullheads", "replay", EXAMPLE, *options, stdout=pipe, env=buffered)
    assert (done.returncode, done.stderr) == (1, b"")


FULL = Path("/dev/full")
NO_ROOM = "The output cannot be written: No space left on device.\n"
with_a_full_disk = pytest.mark.skipif(not FULL.exists(), reason="needs a device that is always full")


@with_a_full_disk
@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        ["--help"],
        ["replay", EXAMPLE],
        ["review", EXAMPLE],
        ["advise", "--players=2", "--hand=3,17", "--rows=1/2/4/5", "--bot=rollout:8"],
        ["arena", "casual", "casual", "--deals=2", "--workers=1"],
        ["play", "--record=game.json"],
    ],
    ids=lambda command: command[0],
)
def test_a_full_disk_gets_one_message(run, monkeypatch, tmp_path, command):
    monkeypatch.chdir(tmp_path)
    with FULL.open("w") as full, redirect_stdout(full):
        status, _, errors = run(*command)
    assert status == 1 and errors.endswith(NO_ROOM)


@with_a_full_disk
@pytest.mark.parametrize(
    "command",
    [
        ["replay", EXAMPLE, "--json"],
        pytest.param(
            ["serve", "--no-browser", "--port=0", "--database=sqlite:///a.db"], marks=pytest.mark.slow
        ),
    ],
    ids=lambda command: command[0],
)
def test_python_adds_nothing_to_that_message(command, tmp_path):
    with FULL.open("wb") as full:
        done = python("-m", "bullheads", *command, stdout=full, cwd=tmp_path)
    assert (done.returncode, done.stderr.decode()) == (1, NO_ROOM)


def test_a_round_is_told_under_the_rows_that_were_bid_for(run):
    _, out, _ = run("replay", str(CASES.parent / "games/cases/bullenparty-two-players.json"))
    rounds = out.partition("After deal 1")[0].split("\nRound ")[1:]
    for told in rounds:
        rows = re.findall(r"Row \d: +(\d+) +(\d+)", told)
        assert rows and sorted(rows) == sorted(re.findall(r"takes (\d+), (\d+)", told))
    assert ["this is the last round" in told for told in rounds] == [False] * (len(rounds) - 1) + [True]


def test_two_kept_tiles_are_told_in_one_sentence(run):
    record = tanz.after(*tanz.KEEPING, {"seat": 0, "keep": 12}, {"seat": 0, "keep": 10})
    _, out, _ = run("replay", "-", stdin=json.dumps(record).encode())
    assert re.findall("Ann keeps.*", out) == ["Ann keeps 10 and 12."]
