"""The benchmarks still run, and count what they say. Their timings are not judged here."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support.programs import need

pytestmark = pytest.mark.slow


def benchmark(script, *arguments):
    path = Path(__file__).parents[2] / "benchmarks" / script
    return subprocess.run(
        [sys.executable, path, *arguments], capture_output=True, text=True, check=True
    ).stdout


def tables(output):
    """Each Markdown table, as its rows of cells without the heading."""
    blocks = (re.findall(r"^\| (.*) \|$", block, re.MULTILINE) for block in output.split("\n\n"))
    return [[row.split(" | ") for row in rows[2:]] for rows in blocks if rows]


def estimate(cell):
    """The mean in a cell such as `1.2 ± 0.3`."""
    mean, margin = (float(part.rstrip("%").replace("−", "-")) for part in cell.split(" ± "))
    assert margin >= 0
    return mean


def test_load():
    report = json.loads(
        benchmark("load.py", "--players", "12", "--seconds", "6", "--bot-tables", "1", "--json")
    )
    assert (report["tables"], report["lost_moves"], report["errors"]) == (2, 0, 0)
    assert report["moves"] >= 9 and report["bot_moves"] >= 3
    assert min(report["reveal_p99_ms"], report["server_rss_mb"]) > 0


def test_load_of_another_checkout_and_of_two_servers():
    need("initdb", "postgresql")
    checkout = str(Path(__file__).parents[2])
    sizes = ("--players=3", "--other-players=2", "--seconds=6", "--postgresql=2")
    other, own = map(json.loads, benchmark("load.py", *sizes, "--other", checkout, "--json").splitlines())
    assert (other["checkout"], other["players"], own["players"]) == (checkout, 2, 3)
    assert (own["servers"], own["lost_moves"], own["errors"]) == (2, 0, 0) and own["moves"] >= 3


def test_history():
    sizes = ("--table-games=3", "--club-games=3", "--deals=2", "--players=2", "--seconds=5", "--samples=1")
    report = json.loads(benchmark("history.py", *sizes, "--settle=0", "--json"))
    for part in ("reopen", "club"):
        assert report[f"{part}_ratio"] == pytest.approx(
            report[f"{part}_many_ms"] / report[f"{part}_few_ms"], abs=0.05
        )
    assert report["fetched"]["record"] and report["fetching_reveal_p99_ms"] > 0


def test_waiting():
    report = json.loads(benchmark("waiting.py", "--games=30", "--seconds=1", "--settle=0"))
    assert report["passed_deadlines"] == 30
    assert min(report[case]["rss_mb"] for case in ("empty", "waiting", "all_due")) > 0


def test_strength():
    flags = ("--share", "0", "--bot", "expert:1", "--only", "network", "--peer", "Other=casual")
    games, mixed, held_out = tables(benchmark("strength.py", "games", "mixed", "classic", *flags))
    assert [row[:2] for row in held_out] == [["`first network`", "8"], ["`second network`", "8"]]
    assert [game for game, *_ in games] == ["`classic`", "`take-a-number`", "`bull-collector`"]
    assert all(0 <= estimate(wins) <= 100 for *_, wins in games)
    # One seat's lead is the others' loss.
    assert sum(estimate(row[2]) for row in mixed) == pytest.approx(0, abs=0.05)


def test_coaching():
    (tenths,) = tables(output := benchmark("coaching.py", "chances", "--share", "0"))
    picks = int(re.search(r"([\d,]+) picks", output)[1].replace(",", ""))
    assert sum(int(row[1].replace(",", "")) for row in tenths if " to " in row[0]) == picks > 0


def test_reviews():
    luck, winning = tables(
        benchmark("reviews.py", "luck", "winning", "--share=0", "--only=classic", "--workers=1")
    )
    ((_, among_experts, *_, by_expert, _, by_random),) = luck
    assert abs(estimate(among_experts)) < 5 and estimate(by_expert) < estimate(by_random)
    assert sum(int(row[1]) for row in winning) >= 2 * 3 * 2  # games, moments and seats


def test_growth():
    lines = benchmark("growth.py", "--stored", "20", "--rounds", "1", "--late", "2").splitlines()
    assert [line[:14].strip() for line in lines[1:]] == ["first deal", "deal 2", "full database"]


def test_first_hand():
    (run,) = json.loads(benchmark("first_hand.py", "--runs=1", "--json"))["runs"]
    assert min(run["first_page_ms"], run["first_hand_ms"]) > 2 * 150  # or the line was not slowed
    # What the target of two seconds for each has room for.
    assert run["requests"] <= 18 and run["kilobytes"] <= 170


def test_more_time():
    ((row,),) = tables(benchmark("more_time.py", "--usual=expert:1", "--longer=expert:300", "--deals=4"))
    assert int(row[1]) >= 4 * 4 * 9 and estimate(row[3]) > 0
