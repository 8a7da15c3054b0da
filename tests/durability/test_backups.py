"""The commands that docs/hosting.md gives for backup and restore, run as printed."""

import os
import subprocess

import pytest
from support.client import play_on
from support.deals import position
from support.hosting_page import printed
from support.programs import need

pytestmark = pytest.mark.slow


def test_a_backup_of_a_live_server_restores_the_game(scene, database, tmp_path, request):
    if database.startswith("sqlite"):
        programs, backup, restore = need("sqlite3", "sqlite3").parent, "VACUUM INTO", "cp backup.db"
        places = {"/var/lib/bullheads/bullheads.db": database.removeprefix("sqlite:///")}
    else:
        programs, backup, restore = request.getfixturevalue("postgres").programs, "pg_dump", "pg_restore"
        places = {"postgresql://bullheads@db.example.org/bullheads": database}

    def run(containing):
        environment = {**os.environ, "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
        subprocess.run(["sh", "-ec", printed(containing, places)], cwd=tmp_path, env=environment, check=True)

    server = scene.server(database)
    red, blue = scene.rigged([server, server], position((12, 37, 43, 58), [[44], [60]], deals=1))
    run(backup)  # yesterday's, which the next must be able to replace
    red.move(44)
    run(backup)
    play_on([red, blue], until=lambda: red.game["turn"] == 4)
    server.kill()  # which leaves a write-ahead log with the later moves
    run(restore)
    server.start()
    assert (red.connect().game["turn"], red.play["pick"], red.game["waiting_for"]) == (1, 44, [1])
    play_on([red, blue.connect()])
    assert red.game["result"]
