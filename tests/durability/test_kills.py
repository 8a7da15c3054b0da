"""Killing a server: at chosen moments, and in a short run of benchmarks/kills.py."""

import asyncio
import runpy
import shutil
import signal
import sqlite3
from collections import defaultdict
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest
from support.client import Refusal
from support.deals import position
from support.games import plain_setups
from support.programs import eventually
from support.stored import bodies

from bullheads import from_record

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


def test_every_game_goes_on_from_its_last_confirmed_move_to_its_result(scene, tmp_path):
    def play(client, until):
        while not until():
            if (moves := client.play["moves"]) and client.seat in client.game["waiting_for"]:
                move = rng.choice(moves)
                fields = client.new_move(move["value"] or 0, move["kind"]) | {"on": move["on"]}
                with suppress(Refusal):  # a turn may have ended by itself meanwhile
                    client.ask("move", **fields)
                    confirmed[client].append(fields)
            else:
                client.read()

    rng, server, confirmed = Random(1), scene.server(tmp_path / "games.db", speed=100), defaultdict(list)
    for number, (variant, options) in enumerate(plain_setups()):
        red = scene.client(server, "Red", address=f"2001:db8:{number:x}::1", scene=True).host()
        short = {} if dict(options).get("pass_hands") else {"deals": 1}
        red.ask("configure", variant=variant, options=dict(options) | short)
        red.ask("add_bot")
        red.ask("start")
        play(red, lambda red=red: len(confirmed[red]) == 3)
    server.kill()
    server.start()
    for red, moves in confirmed.items():
        assert red.connect().you["counter"] == moves[-1]["counter"]
        red.ask("move", **moves[-1])  # a resend does nothing
        play(red, lambda red=red: red.game["result"])
        stored = [body for body in bodies(server.database, red.code) if body.get("by") == "player"]
        parts = ("counter", "kind", "value", "on")
        assert [[body[part] for part in parts] for body in stored] == [[m[p] for p in parts] for m in moves]
        assert list(from_record(red.record()).totals) == red.totals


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
