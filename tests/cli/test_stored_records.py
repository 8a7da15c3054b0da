"""Records that the first release wrote, beside what its `replay --json` said. Never edit them."""

import json
from pathlib import Path

import pytest

from bullheads import read_record, to_record

STORED = Path(__file__).with_name("stored")
NAMES = sorted(path.name.removesuffix(".expected.json") for path in STORED.glob("*.expected.json"))


def test_they_cover_every_game_option_and_kind_of_move():
    records = [json.loads((STORED / f"{name}.json").read_bytes()) for name in NAMES]
    moves = [move for record in records for deal in record["deals"] for move in deal["moves"]]
    assert len({record["variant"] for record in records}) == 5
    assert len({option for record in records for option in record["options"]}) == 10
    assert set().union(*moves) == {"seat", "play", "row", "keep", "draft"}


@pytest.mark.parametrize("name", NAMES)
def test_a_stored_record_opens_whole(run, name):
    path = STORED / f"{name}.json"
    status, output, _ = run("replay", path, "--json")
    expected = json.loads(path.with_suffix(".expected.json").read_bytes())
    assert status == 0 and expected.items() <= json.loads(output).items()
    assert to_record(read_record(path)) == json.loads(path.read_bytes())
