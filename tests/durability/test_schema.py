"""Upgrading a database, refusing one, and reading what earlier releases stored."""

import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData, inspect, select
from support.client import play_on
from support.clubs import Club
from support.programs import eventually
from support.stored import connected, history

from bullheads.formats.record import from_record, to_record
from bullheads.storage import schema
from bullheads.storage.database import open_database
from bullheads.storage.errors import BadDatabase
from bullheads.storage.upgrading import _UPGRADE_LOCK, upgrade
from bullheads.tables.state.entries import Entry

CLUB, CODE, ADA = "VW2TjNomRX4T7qCe", "THLGVZ", "a" * 32  # in the dump
NEWER = "UPDATE alembic_version SET version_num = '999'"
ALEMBIC = "CREATE TABLE recipes (name TEXT); CREATE TABLE alembic_version (version_num TEXT); "


def restored(dump, folder):
    with closing(sqlite3.connect(folder / "dumped.db")) as connection:
        connection.executescript(Path(__file__).with_name(dump).read_text(encoding="utf-8"))
    return f"sqlite:///{folder}/dumped.db"


@pytest.fixture
def dumped(tmp_path):
    return restored("schema_3.sql", tmp_path)


def contents(database):
    with connected(database) as connection:
        (found := MetaData()).reflect(connection)
        return {
            table.name: connection.execute(select(table)).mappings().all() for table in found.sorted_tables
        }


def copy_into(database, dumped):
    """Fill an empty database of either kind with a dump of schema 4."""
    with connected(database) as connection:
        upgrade(connection, database, "4")
    with connected(database) as connection:
        (found := MetaData()).reflect(connection)
        for name, rows in contents(dumped).items():
            if rows and name != "alembic_version":
                connection.execute(found.tables[name].insert(), [dict(row) for row in rows])


def records(database):
    """Of the finished games, without the marks on a stand-in's moves, which an upgrade adds."""
    stored = contents(database)
    return [
        unmarked(
            {
                **game["heading"],
                "deals": [deal["body"] for deal in stored["deals"] if deal["game"] == game["number"]],
            }
        )
        for game in stored["games"]
    ]


def unmarked(record):
    return json.loads(json.dumps(record).replace(', "stand_in": true', ""))


def run(database, script):
    with connected(database) as connection:
        for statement in script.split(";"):
            connection.exec_driver_sql(statement)


def serve(database):
    command = [sys.executable, "-m", "bullheads", "serve", "--no-browser", "--port=0", "--database", database]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_the_migrations_make_exactly_the_schema(database):
    open_database(database).dispose()
    with connected(database) as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, schema.metadata) == []
        # Alembic does not compare primary keys, and they are what lets only one writer append.
        for table in schema.metadata.sorted_tables:
            key = inspect(connection).get_pk_constraint(table.name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()


def test_a_database_at_the_first_revision_upgrades_whole(database, dumped):
    rows = {name: contents(dumped)[name] for name in ("tables", "entries", "games")}
    with connected(database) as connection:
        upgrade(connection, database, "1")
    with connected(database) as connection:
        (first := MetaData()).reflect(connection)
        for name, old in rows.items():
            connection.execute(first.tables[name].insert(), [dict(row) for row in old])
    assert contents(database).keys() == {*rows, "alembic_version"}
    open_database(database).dispose()
    upgraded = contents(database)
    assert upgraded.keys() == {*schema.metadata.tables, "alembic_version"}
    assert upgraded["entries"] == rows["entries"]
    assert records(database) == [row["record"] for row in rows["games"]]
    open_database(dumped).dispose()
    assert history(database, CODE)[-1][2].game == history(dumped, CODE)[-1][2].game


@pytest.mark.slow
def test_a_crash_in_an_upgrade_leaves_no_half_schema(database):
    crashing = f"""
import os, sqlalchemy
from bullheads.storage.database import open_database

@sqlalchemy.event.listens_for(sqlalchemy.Engine, "after_cursor_execute")
def crash(connection, cursor, statement, *_):
    if "CREATE TABLE members" in statement:
        os._exit(9)

open_database({database!r})
"""
    assert subprocess.run([sys.executable, "-c", crashing]).returncode == 9
    open_database(database).dispose()
    assert contents(database).keys() > schema.metadata.tables.keys()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (NEWER, "newer release"),
        ("CREATE TABLE recipes (name TEXT)", "another program"),
        (ALEMBIC + "INSERT INTO alembic_version VALUES ('ae1027a6acf')", "another program"),
        (ALEMBIC + "INSERT INTO alembic_version VALUES ('2')", "another program"),
        (ALEMBIC + "INSERT INTO alembic_version VALUES ('1'), ('b')", "another program"),
    ],
    ids=["newer", "foreign", "foreign with Alembic", "foreign with our revision", "foreign with two heads"],
)
def test_a_database_that_is_not_for_this_release_is_refused_untouched(database, tmp_path, script, cause):
    def snapshot():
        return contents(database), {file.name: file.read_bytes() for file in tmp_path.iterdir()}

    if script == NEWER:
        open_database(database).dispose()
    run(database, script)
    before = snapshot()
    with pytest.raises(BadDatabase, match=cause):
        open_database(database)
    assert snapshot() == before


def test_a_newer_server_that_was_killed_keeps_its_file_and_its_write_ahead_log(tmp_path):
    file = tmp_path / "games.db"
    open_database(f"sqlite:///{file}").dispose()
    killed = (
        f"import os, sqlite3; db = sqlite3.connect({str(file)!r}); db.executescript({NEWER!r}); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", killed], check=True)
    before = {path: path.read_bytes() for path in (file, tmp_path / "games.db-wal")}
    refused = serve(f"sqlite:///{file}")
    assert (refused.returncode, "newer release" in refused.stderr) == (2, True)
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.slow
def test_a_newer_postgresql_exits_with_2_and_keeps_its_password_quiet(postgres):
    open_database(database := postgres.new_database()).dispose()
    run(database, NEWER)
    refused = serve(database.replace("@", ":hunter2@"))
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert ("newer release" in refused.stderr, "hunter2" in refused.stderr) == (True, False)


@pytest.mark.slow
def test_two_servers_start_at_once_on_an_empty_postgresql(scene, postgres):
    database = postgres.new_database()
    waiting = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
    with ThreadPoolExecutor(2) as threads:
        # Hold both at the door, so that they really do meet.
        with connected(database) as connection:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_UPGRADE_LOCK})")
            starting = [threads.submit(scene.server, database) for _ in range(2)]
            eventually(lambda: postgres.run(waiting) == [(2,)])
        one, other = (server.result() for server in starting)
    host = scene.client(one, "Red").host()
    assert scene.client(other, "Blue").join(host.code).names == ["Red", "Blue"]


def test_the_dump_holds_every_early_kind_of_entry_and_replays(dumped):
    open_database(dumped).dispose()
    steps, stored = history(dumped, CODE), contents(dumped)
    kinds = {kind.stored_as for kind in Entry.__subclasses__()}
    came_later = {
        "ran_out",
        "clock_restarted",
        "level_changed",
        "readmitted",
        "messages_deleted",
        "part_of_round",
        "avatar_changed",
        "set_for_one",
    }
    assert kinds - {entry.stored_as for _, entry, _ in steps} == came_later
    for (_, entry, _), row in zip(steps, stored["entries"], strict=True):
        assert entry.encode().items() >= row["body"].items()
    first = next(after.game for _, _, after in steps if after.game and after.game.finished)
    assert list(first.totals) == [result["total"] for result in stored["results"]] == [10, 32, 0]
    assert [unmarked(to_record(first))] == records(dumped)


def test_a_server_goes_on_from_the_dump(scene, dumped):
    ada = scene.client(scene.server(dumped, speed=100), token=ADA).connect(CODE)
    assert (ada.names, ada.table["locked"], ada.game["number"]) == (["Ada", "Ben", "Angus"], True, 2)
    assert (ada.hand, ada.play["pick"]) == ([2, 6, 9, 21, 39, 76, 86, 95], 95)
    assert [line["text"] for line in ada.talk if line["kind"] != "notice"] == ["Grüße", "🐮"]
    # Once a stand-in has picked for Ben.
    assert ada.until(lambda: ada.events("reveal"))[0]["cards"][0] == 95
    assert "Tuesdays" in ada.http.get(f"c/{CLUB}").raise_for_status().text
    assert ada.http.get(f"t/{CODE}/games/1").status_code == 200


@pytest.mark.slow
def test_a_server_goes_on_from_jokers_a_review_and_passed_hands(scene, tmp_path):
    ada = scene.client(scene.server(restored("schema_4.sql", tmp_path)), token=ADA).connect("QFLDSC")
    assert (ada.game["deal"], ada.hand, ada.rows, ada.totals) == (2, [3, 5, 6], [[7], [8]], [0, 2])
    eventually(lambda: ada.http.get("t/QFLDSC/games/1/review.json").status_code == 200)
    players = ada.http.get("t/QFLDSC/games/1/review.json").json()["players"]
    assert [player["actual"] for player in players] == [21, 0]
    for page in ("", "/review"):
        assert ada.http.get(f"t/QFLDSC/games/1{page}").status_code == 200
    play_on([ada])
    assert len(ada.record()["deals"]) == 2


def test_tables_that_the_first_release_left_waiting_play_to_their_end(scene, tmp_path):
    server = scene.server(restored("schema_4_waiting.sql", tmp_path))
    for code, decision, rows, hand, choices in [
        ("HDHWNB", "draft", [], [3], [2, 5, 6, 7, 8, 9, 10]),
        (
            "MMSPMD",
            "row",
            [[18], [73], [103], [98]],
            ["0.0", "0.4", 28, 43, 49, 56, 71, 84, 93, 102],
            [0, 1, 2, 3],
        ),
        ("PSGSWH", "keep", [[4], [88], [41, 55]], [2, 28, 29, 49, 70], [57, 68, 84]),
    ]:
        red, blue = players = [scene.client(server, token=letter * 32).connect(code) for letter in "rb"]
        assert (red.game["decision"], red.game["waiting_for"], red.rows) == (decision, [blue.seat], rows)
        assert (blue.hand, blue.play["choices"]) == (hand, choices)
        play_on(players)
        assert list(from_record(red.record()).totals) == red.totals


def test_an_upgrade_marks_the_seats_that_a_stand_in_played_throughout(database, tmp_path):
    copy_into(database, restored("schema_4_club.sql", tmp_path))
    run(database, "UPDATE results SET member = NULL WHERE name = 'Blue' AND game = 2")  # as it was stored
    open_database(database).dispose()
    bots = {(row["game"], row["name"], row["bot"]) for row in contents(database)["results"] if row["bot"]}
    assert bots == {(1, "Angus", "casual"), (2, "Angus", "casual"), (2, "Blue", "casual")}


def test_a_clubs_evening_from_the_first_release_opens_whole(scene, database, tmp_path):
    shown = json.loads(Path(__file__).with_name("schema_4_club.json").read_text(encoding="utf-8"))
    copy_into(database, restored("schema_4_club.sql", tmp_path))
    server = scene.server(database)
    red, blue, green = players = [
        scene.client(server, token=letter * 32).connect(shown["code"]) for letter in "rbg"
    ]
    assert [player.hand for player in players] == shown["hands"]
    assert (blue.play["pick"], red.rows, red.totals) == (shown["pick"], shown["rows"], shown["totals"])
    assert [line["text"] for line in red.talk if line["kind"] == "chat"] == shown["chat"]
    downloads = [red.record(game=number) for number in (1, 2, 3)]
    assert list(map(unmarked, downloads)) == shown["records"]
    # The upgrade marks the very moves that replaying the log does, and those are Grün's from the second turn.
    replayed = next(
        after.game for *_, after in history(database, red.code) if after.game and after.game.finished
    )
    assert downloads[0] == to_record(replayed)
    marked = [move for deal in downloads[0]["deals"] for move in deal["moves"] if "stand_in" in move]
    assert {move["seat"] for move in marked} == {green.seat}

    club = Club.known(red, database, shown["club"])
    assert club.csv() == shown["csv"]
    assert {name: list(row) for name, row in club.standings().items()} == shown["standings"]
    assert red.http.get(club.path).text.count("Counted down from 12") == 1
    play_on(players)
    assert len(red.record(game=3)["deals"]) == 3
    assert club.standings()["Blue"][2] == 3
