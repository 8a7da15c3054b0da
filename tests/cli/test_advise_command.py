import json
import subprocess
import sys
from random import Random

import pytest

from bullheads import Game, make_bot, to_position
from bullheads.bots.levels import TITLES

POSITION = {
    "variant": "classic",
    "players": 4,
    "hand": [56, 81],
    "rows": [[11, 22, 33, 44, 55], [1], [80], [90]],
}
LINE = json.dumps(POSITION)


def answers(output):
    return [json.loads(line) for line in output.splitlines()]


@pytest.mark.parametrize("bot", TITLES)
def test_every_bot_gives_figures_for_every_move_with_its_best_first(run, bot):
    status, output, _ = run("advise", "-", "--bot", bot, "--seed", 1, "--json", stdin=LINE.encode())
    (answer,) = answers(output)
    assert (status, answer["decision"], answer["best"]) == (0, "play", answer["moves"][0]["move"])
    assert bot == "random" or answer["best"] == 81
    moves = {move["move"]: move for move in answer["moves"]}
    assert (moves[56]["take_chance"], moves[81]["take_chance"]) == (1, 0)
    assert moves[56]["bulls"] >= 27 > moves[81]["bulls"]
    assert 0 < moves[81]["error"] < 1


@pytest.mark.parametrize("bot", ["rollout", "expert"])
def test_the_last_row_choice_is_counted_exactly(run, bot):
    position = POSITION | {"hand": [], "rows": [[55], [10], [21, 23], [90]], "revealed": [3, 91, 92, 93]}
    (answer,) = answers(run("advise", "-", "--bot", bot, "--json", stdin=json.dumps(position).encode())[1])
    assert (answer["decision"], answer["best"]) == ("row", 2)
    figures = sorted((m["move"], m["bulls"], m["error"], m["take_chance"]) for m in answer["moves"])
    assert figures == [(0, 7, 0, 1), (1, 3, 0, 1), (2, 2, 0, 1), (3, 3, 0, 1)]


def test_rows_go_by_their_labels_on_screen(run):
    position = {"variant": "take-a-number", "players": 2, "hand": [], "rows": [[55], [41], [66]]}
    output = run("advise", "-", stdin=json.dumps(position | {"revealed": [3, 90]}).encode())[1]
    assert all(f"Take row {label}" in output for label in (3, 4, 5))


SMILING = json.dumps({"note": ':-} \\" {{'} | POSITION, indent=2)
QUICK = ("--bot", "rollout:50", "--seed", 3, "--json")


@pytest.mark.parametrize("layout", [LINE, SMILING, LINE.replace(', "rows', ',\n "rows')], ids=len)
def test_a_position_reads_the_same_however_it_is_laid_out(run, tmp_path, layout):
    clean, path = run("advise", "-", *QUICK, stdin=LINE.encode())[1], tmp_path / "position.json"
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        path.write_bytes(f"\n{layout}\n".replace("\n", "\r\n").encode(encoding))
        assert run("advise", path, *QUICK)[1] == clean != ""
    path.write_bytes(data := f"\n{layout}\n\n{layout}".replace("\n", "\r\n").encode("utf-8-sig"))
    assert run("advise", path, *QUICK)[1] == run("advise", "-", *QUICK, stdin=data)[1] == 2 * clean


def test_no_other_encoding_is_guessed_at(run):
    data = json.dumps(POSITION | {"note": "Łukasz"}, ensure_ascii=False).encode("cp1250")
    status, output, errors = run("advise", "-", *QUICK, stdin=data)
    assert (status, output) == (2, "") and "Save it as UTF-8" in errors


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (LINE.replace("56", "55"), "Line 2: Card 55"),
        (LINE[:-9], "Line 2, column"),
        ("[]", "Line 2: "),
        (LINE + LINE, "Start each position on a new line"),
        ("{" + " " * 16_000_000, "at most 16 MB"),
    ],
    ids=["impossible", "cut", "list", "two", "huge"],
)
def test_a_bad_line_is_named_after_the_good_ones_are_answered(run, second, cause):
    status, output, errors = run(
        "advise", "-", "--bot", "rollout", "--json", stdin=f"{LINE}\n{second}".encode()
    )
    assert (status, len(answers(output))) == (2, 1)
    assert errors.splitlines()[-1].startswith("standard input: ") and cause in errors


def test_a_missing_or_empty_file_and_an_unknown_bot_are_refused(run, tmp_path):
    (tmp_path / "empty").touch()
    assert run("advise", tmp_path / "none") == (2, "", f"{tmp_path / 'none'}: There is no such file.\n")
    assert run("advise", tmp_path / "empty") == (2, "", f"{tmp_path / 'empty'}: The file is empty.\n")
    assert run("advise", "-", "--bot", "clever")[2].startswith("There is no bot 'clever'")


@pytest.mark.slow
def test_another_program_can_keep_it_running_for_a_whole_deal():
    command = [sys.executable, "-m", "bullheads", "advise", "-", "--json", "--bot", "expert:8"]
    game, other, decisions = (
        Game.new("take-a-number", 3, deals=1).deal(Random(4)),
        make_bot("random", 1),
        set(),
    )
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as adviser:
        while not game.finished:
            view = game.view(game.waiting_for[0])
            print(json.dumps(to_position(view)), file=adviser.stdin, flush=True)
            answer = json.loads(adviser.stdout.readline())
            assert sorted(move["move"] for move in answer["moves"]) == sorted(view.choices)
            decisions.add(answer["decision"])
            game = game.play(other.choose(view))
    assert (adviser.returncode, decisions) == (0, {"play", "row", "keep"})
