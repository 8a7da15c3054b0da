"""The benchmarks still run, and count what they say. Their timings are not judged here."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow


def benchmark(script, *arguments):
    path = Path(__file__).parents[2] / "benchmarks" / script
    return subprocess.run(
        [sys.executable, path, *arguments], capture_output=True, text=True, check=True
    ).stdout


def test_load():
    report = json.loads(
        benchmark("load.py", "--players", "12", "--seconds", "8", "--bot-tables", "1", "--json")
    )
    assert (report["tables"], report["lost_moves"], report["errors"]) == (2, 0, 0)
    assert report["moves"] >= 9 and report["bot_moves"] >= 3
    assert min(report["reveal_p99_ms"], report["server_rss_mb"]) > 0


@pytest.mark.timeout(400)
def test_strength():
    flags = ("--share", "0", "--bot", "expert:1", "--peer", "Other=casual")
    lines = benchmark("strength.py", "games", "mixed", *flags).splitlines()
    assert sum(line.startswith("| `expert:1` |") and "±" in line for line in lines) == 1
    assert sum(line.endswith("% |") for line in lines) == 3 + 4


@pytest.mark.timeout(400)
def test_coaching():
    output = benchmark("coaching.py", "chances", "split", "--share", "0")
    assert "Brier" in output and output.count("±") == 3 * 4


@pytest.mark.timeout(400)
def test_coaching_in_each_edition():
    lines = benchmark("coaching.py", "editions", "--share", "0").splitlines()
    assert [line.count("±") for line in lines if line.startswith("| `")] == 15 * [4]


@pytest.mark.timeout(400)
def test_growth():
    lines = benchmark("growth.py", "--stored", "20", "--rounds", "1").splitlines()
    assert [line[:14].strip() for line in lines[1:]] == ["first deal", "deal 50", "full database"]
