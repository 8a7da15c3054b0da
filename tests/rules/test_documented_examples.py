import json
import re
from pathlib import Path

import bullheads

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def test_the_python_in_the_docs_runs_and_opens_with_a_whole_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(blocks("docs/python-api.md", "python")[0], names := {})
    assert names["game"].finished
    for page in ("README.md", "docs/python-api.md"):
        names = {}
        for block in blocks(page, "python"):
            exec(block, names)


def test_every_public_name_is_documented():
    page = (ROOT / "docs/python-api.md").read_text(encoding="utf-8")
    assert [name for name in bullheads.__all__ if not re.search(rf"`{name}\b", page)] == []


def test_the_sample_record_is_laid_out_as_records_are_written(tmp_path):
    sample = blocks("docs/records.md", "json")[0].encode()
    game = bullheads.read_record(sample)
    assert game.rows == ((7,), (40, 41), (55,), (80,))
    bullheads.write_record(game, tmp_path / "game.json")
    assert (tmp_path / "game.json").read_bytes().count(b"\n") == sample.count(b"\n")


def test_the_sample_positions_are_read():
    views = [bullheads.from_position(json.loads(block)) for block in blocks("docs/positions.md", "json")]
    assert [view.decision for view in views] == ["play", "row"]
