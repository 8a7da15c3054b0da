"""Killing a server: at chosen moments, and in a short run of benchmarks/kills.py."""

import asyncio
import runpy
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support.deals import position
from support.programs import eventually
from support.stored import bodies

pytestmark = pytest.mark.slow

KILLS = runpy.run_path(Path(__file__).parents[2] / "benchmarks" / "kills.py")


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    database = tmp_path_factory.mktemp("kills") / "games.db"
    return database, asyncio.run(KILLS["play"](database, kills=2, seed=1))


def test_a_move_that_was_cut_off_is_made_once_whether_or_not_it_was_stored(scene, tmp_path):
    def stored():
        return [body["value"] for body in bodies(server.database, red.code) if body["is"] == "moved"]

    server = scene.server(tmp_path / "games.db")
    red, blue, _ = scene.rigged([server] * 3, position((12, 37, 43, 58), [[44], [60], []]))
    red.send("move", **(early := red.new_move(44)))
    eventually(stored)
    server.process.send_signal(signal.SIGSTOP)
    blue.send("move", **(late := blue.new_move(60)))
    server.kill()
    assert stored() == [44]
    server.start()
    red.connect().ask("move", **early)
    blue.connect().ask("move", **late)
    assert stored() == [44, 60]


def test_a_clock_runs_on_after_a_kill(scene, tmp_path):
    server = scene.server(tmp_path / "games.db", speed=5)
    red, _ = scene.rigged([server] * 2, position((12, 37, 43, 58), [[44], [60]]))
    red.move(44)
    red.ask("configure", clock=20)
    server.kill()
    server.start()
    red.connect().until(lambda: red.table["players"][1]["stand_in"])
    assert [body["person"] for body in bodies(server.database, red.code) if body["is"] == "stood_in"][:1] == [
        red.table["players"][1]["id"]
    ]


def test_kills_lose_and_double_nothing_and_every_table_goes_on(played):
    report = KILLS["audit"](*played)
    assert {name: report[name] for name in KILLS["FAULTS"]} == dict.fromkeys(KILLS["FAULTS"], 0)
    assert report["kills"] == 2
    assert report["games_finished"] >= report["tables"] == 6
    assert all(report[name] for name in ("confirmed_moves", "bot_moves"))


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
