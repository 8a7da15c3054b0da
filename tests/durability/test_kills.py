"""A short run of benchmarks/kills.py."""

import asyncio
import runpy
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

KILLS = runpy.run_path(Path(__file__).parents[2] / "benchmarks" / "kills.py")


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    database = tmp_path_factory.mktemp("kills") / "games.db"
    return database, asyncio.run(KILLS["play"](database, kills=5, seed=1))


def test_kills_lose_and_double_nothing_and_every_table_goes_on(played):
    report = KILLS["audit"](*played)
    assert {name: report[name] for name in KILLS["FAULTS"]} == dict.fromkeys(KILLS["FAULTS"], 0)
    assert report["kills"] == 5
    assert report["games_finished"] >= report["tables"] == 6
    assert all(report[name] for name in ("confirmed_moves", "bot_moves", "time_outs", "resent_moves"))


@pytest.mark.parametrize(
    ("again", "faults"), [(False, {"lost_moves", "changed_reveals"}), (True, {"doubled_moves"})]
)
def test_the_audit_notices_a_damaged_log(played, tmp_path, again, faults):
    database, tally = played
    KILLS["audit"](database, tally)  # which leaves the whole database in one file
    copy = shutil.copy(database, tmp_path)
    with closing(sqlite3.connect(copy)) as connection, connection:
        # A game's first move is a secret pick, so it can be applied twice.
        first = "SELECT table_code, min(number), at, body FROM entries WHERE body LIKE '%\"moved\"%'"
        code, number, at, body = connection.execute(first).fetchone()
        connection.execute("DELETE FROM entries WHERE table_code = ? AND number > ?", [code, number])
        if again:
            connection.execute("INSERT INTO entries VALUES (?, ?, ?, ?)", [code, number + 1, at, body])
    report = KILLS["audit"](copy, tally)
    assert all(report[name] for name in faults)
    assert report["doubled_moves"] == again
