import json
import re
from pathlib import Path

import pytest

CASES = Path(__file__).parent.parent / "cases"


@pytest.mark.parametrize("name", ["classic-row-owed", "take-a-number-two-players"])
def test_the_json_adds_up_to_the_replayed_totals(run, name):
    players = json.loads(run("review", CASES / f"{name}.json", "--json")[1])["players"]
    expected = json.loads((CASES / f"{name}.expected.json").read_bytes())
    assert not expected["finished"] or [player["actual"] for player in players] == expected["totals"]
    for player in players:
        assert player["expected"] + player["luck"] + player["decisions"] == pytest.approx(player["actual"])


def test_names_stay_text(run):
    record = json.loads((CASES / "classic-one-deal.json").read_bytes())
    record["players"][:2] = ["[red]x[/]", "\x1b[2J"]
    status, output, _ = run("review", "-", stdin=json.dumps(record).encode())
    assert status == 0 and "[red]x[/]" in output and "\x1b" not in output and "Decisions" in output


def test_a_bad_record_is_refused(run):
    assert run("review", "-", stdin=b"{}")[0] == 2


def test_a_stand_ins_moves_are_not_listed_as_the_players(run):
    record = json.loads((CASES / "classic-one-deal.json").read_bytes())
    for move in record["deals"][0]["moves"]:
        move["stand_in"] = True
    output = run("review", "-", stdin=json.dumps(record).encode())[1]
    assert output.count("A stand-in made") == len(record["players"]) and "worst decisions" not in output


def test_only_the_named_player_is_spoken_to_and_no_figure_has_a_sign(run):
    file = CASES / "classic-one-deal.json"
    name = json.loads(file.read_bytes())["players"][1]
    about, spoken = run("review", file)[1], run("review", file, "--you", name)[1]
    assert not re.search(r"\b[Yy]our?\b|[+−]\d", about)
    assert re.search(r"\byou\b", spoken.splitlines()[0]) and name not in spoken.splitlines()[0]
    assert run("review", file, "--you", "Nobody")[0] == 2
