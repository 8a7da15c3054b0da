"""An SQLite file has one server and one owner, is checked at the start, and forgets what is deleted."""

import os
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest
from support.clubs import Club, random_game
from support.rigging import rig

from bullheads import to_record
from bullheads.storage.database import open_database

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has other permissions")


@pytest.fixture
def file(tmp_path):
    """A database with a game in it."""
    rig(f"sqlite:///{tmp_path}/games.db", to_record(random_game(4, deals=3)))
    return tmp_path / "games.db"


def refusal(file):
    """What a server says that must not start."""
    command = [
        sys.executable,
        "-m",
        "bullheads",
        "serve",
        "--no-browser",
        "--port=0",
        f"--database=sqlite:///{file}",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        if said := server.stdout.readline():
            server.kill()
        assert (said, server.wait()) == ("", 2)
        return server.stderr.read()


def test_a_second_server_says_where_the_first_is_and_a_killed_one_keeps_nobody_out(scene, file):
    first = scene.server(file)
    host = scene.client(first, "Red").host()
    file.with_name("alias.db").symlink_to(file)
    for name in (file, file.with_name("alias.db")):
        assert f"already running at {first.url}" in refusal(name)
    host.ask("add_bot")
    first.kill()
    first.start()
    assert host.connect().names == ["Red", "Angus"]


@posix_only
@pytest.mark.parametrize("existing", [False, True])
def test_only_its_owner_can_read_the_file_and_its_logs(tmp_path, existing):
    file, before = tmp_path / "games.db", os.umask(0o022)
    try:
        if existing:
            open_database(f"sqlite:///{file}").dispose()
            file.chmod(0o644)
        engine = open_database(f"sqlite:///{file}")
        with engine.begin() as connection:
            connection.exec_driver_sql("INSERT INTO tables (code) VALUES ('BBBBBB')")
    finally:
        os.umask(before)
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()}
    engine.dispose()
    assert modes == dict.fromkeys(["games.db", "games.db-wal", "games.db-shm"], 0o600)


def test_a_commit_waits_for_the_disk_itself(file):
    engine = open_database(f"sqlite:///{file}")
    with engine.connect() as connection:
        settings = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("synchronous", "fullfsync")
        ]
    engine.dispose()
    assert settings == [2, 1]


def cut_short(file):
    os.truncate(file, file.stat().st_size - 1500)


def cut_by_a_page(file):
    os.truncate(file, file.stat().st_size - 4096)


def overwritten(file):
    with closing(sqlite3.connect(file)) as database:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'entries'").fetchone()
    with file.open("r+b") as opened:
        opened.seek((page - 1) * 4096)
        opened.write(b"moo!" * 1024)


def read_only(file):
    file.chmod(0o444)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (cut_short, "its end is missing"),
        (cut_by_a_page, "is damaged"),
        (overwritten, "is damaged"),
        (read_only, "is read-only"),
    ],
)
def test_a_file_that_cannot_keep_games_is_refused_untouched(file, harm, cause):
    harm(file)
    before = file.read_bytes(), file.stat().st_mode
    said = refusal(file)
    assert (cause in said, str(file) in said, said.count("\n")) == (True, True, 1)
    assert (file.read_bytes(), file.stat().st_mode) == before


@pytest.mark.slow
def test_a_postgresql_that_cannot_be_written_is_refused(postgres):
    open_database(database := postgres.new_database()).dispose()
    postgres.run(f"ALTER DATABASE {database.rpartition('/')[2]} SET default_transaction_read_only = on")
    with pytest.raises(Exception, match="read-only"):
        open_database(database)


def test_a_deleted_club_is_in_no_file(scene, file):
    server = scene.server(file)
    host, guest = scene.client(server, "Zanzibar"), scene.client(server, "Quixote")
    club, others = Club(host, server.database, "Xylophones"), scene.client(server, "Stays").host()
    club.new_table(host, guest, options={"deals": 2})
    for number in range(12):  # mixed with another table's rows, over many pages
        guest.ask("say", text=f"Whispered {number} " * 20)
        others.ask("say", text="Moo " * 60)
        club.play(random_game(["Zanzibar", "Quixote"], seed=number, deals=2))
    secrets = [b"Zanzibar", b"Quixote", b"Xylophones", b"Whispered", club.id.encode()]

    def found():
        stored = b"".join(path.read_bytes() for path in file.parent.iterdir())
        return [secret for secret in secrets if secret in stored]

    assert found() == secrets
    with closing(sqlite3.connect(file)) as database:  # as moving a row to another page can leave one
        database.executescript(
            "PRAGMA secure_delete = OFF; CREATE TABLE stray AS SELECT zeroblob(400000), 'Whispered';"
            "DROP TABLE stray"
        )
    club.do("delete", club="Xylophones")
    assert found() == []
    assert others.connect().names == ["Stays"]
