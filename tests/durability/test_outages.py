"""A disk that is really full, and a PostgreSQL that is really stopped."""

import errno
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from support.client import Refusal, play_on
from support.deals import position
from support.programs import eventually, lacking
from support.stored import bodies

ROWS = (12, 37, 43, 58)
WITH_A_BOT = position(ROWS, [[44], [60], []], deals=1)


@contextmanager
def small_disk(folder):
    """Mounts one, and says whether that was allowed."""
    command = ["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", folder]
    mounted = shutil.which("mount") and subprocess.run(command, capture_output=True).returncode == 0
    try:
        yield mounted
    finally:
        if mounted:
            subprocess.run(["umount", folder], check=True)


@contextmanager
def filled(server):
    filler = Path(server.database.removeprefix("sqlite:///")).with_name("filler")
    with pytest.raises(OSError) as failure:
        filler.write_bytes(bytes(9 * 2**20))
    assert failure.value.errno == errno.ENOSPC
    yield "disk is full"
    filler.unlink()


@contextmanager
def size_limited(server):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        lacking("Only Linux can limit the files of a running process.")
    size = Path(server.database.removeprefix("sqlite:///") + "-wal").stat().st_size
    _, hard = before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, hard))
    yield "disk, which may be full"
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


@contextmanager
def stopped(postgres, crash):
    postgres.stop(crash)
    yield "cannot use its database"
    postgres.start()


@pytest.fixture
def failing(request, scene, tmp_path):
    """A database, and what makes it fail for a server during a `with` that gives the expected words."""
    if request.param.startswith("postgresql"):
        postgres = request.getfixturevalue("postgres")
        return postgres.new_database(), lambda _: stopped(postgres, crash="crash" in request.param)
    mounted = request.param == "full disk" and scene.keep(small_disk(tmp_path))
    return f"sqlite:///{tmp_path}/games.db", filled if mounted else size_limited


def slow(value):
    return pytest.param(value, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    "failing",
    ["full disk", slow("size limit"), slow("postgresql stops"), slow("postgresql crashes")],
    indirect=True,
)
def test_a_move_is_refused_and_play_resumes(scene, failing):
    database, outage = failing
    server = scene.server(database)
    red, blue = scene.rigged([server, server], WITH_A_BOT, bots=[2])
    red.until(lambda: red.game["waiting_for"] == [0, 1])
    red.move(44)
    shown, stored = blue.sync().table, bodies(database, red.code)
    with outage(server) as words:
        move = blue.new_move(60)
        refusal = blue.refused("move", **move)
        assert refusal.code == "storage_unavailable"
        assert words in refusal.text
        assert "was not saved" in refusal.text
        form = red.http.post("host")
        assert (form.status_code, words in form.text) == (503, True)
        assert blue.connect().table == shown
    assert bodies(database, red.code) == stored
    blue.ask("move", **move)
    play_on([red, blue])
    assert red.events("reveal")[0]["cards"][:2] == [44, 60]
    assert len(red.events("reveal")) == 10
    assert server.log.count("The database failed") == 1


@pytest.mark.slow
@pytest.mark.parametrize("failing", ["full disk", "postgresql stops"], indirect=True)
def test_a_bot_whose_move_was_refused_makes_it_later(scene, failing):
    database, outage = failing
    server = scene.server(database, speed=2)
    red, blue = scene.rigged([server, server], position(ROWS, [[44], [60]], deals=1))
    blue.move(60)
    red.move(44)
    red.ask("stand_in", person=blue.id, on=True)  # it moves after the animation
    with outage(server):
        eventually(lambda: "The database failed" in server.log)
        assert red.sync().game["waiting_for"] == [0, 1]
    red.until(lambda: red.game["waiting_for"] == [0])
    assert [body["by"] for body in bodies(database, red.code) if "by" in body] == ["player", "player", "bot"]


@pytest.mark.slow
@pytest.mark.parametrize("failing", ["full disk", "postgresql stops"], indirect=True)
def test_a_clock_starts_again_after_an_outage(scene, failing):
    database, outage = failing
    server = scene.server(database, speed=5)
    red, blue = scene.rigged([server, server], position(ROWS, [[44], [60]], deals=1))
    red.move(44)
    red.ask("configure", clock=10)
    with outage(server):
        assert blue.refused("move", **blue.new_move(60)).code == "storage_unavailable"
    blue.until(lambda: blue.table["players"][1]["stand_in"])
    kinds = [body["is"] for body in bodies(database, red.code)]
    assert kinds[kinds.index("moved") :][:4] == ["moved", "configured", "clock_restarted", "stood_in"]


@pytest.mark.slow
def test_health_and_unopened_tables_while_postgresql_is_down(scene, postgres):
    visitor = scene.client(scene.server(postgres.new_database()))
    code = visitor.http.post("host", follow_redirects=False).headers["location"].rpartition("/")[2]
    with stopped(postgres, crash=False):
        assert visitor.http.get("healthz").status_code == 503
        assert visitor.http.get("").status_code == 200
        page = visitor.http.get(f"t/{code}")
        assert (page.status_code, "database" in page.text, "not saved" in page.text) == (503, True, False)
    assert visitor.http.get("healthz").status_code == 200
    assert visitor.connect(code).names == ["Player"]


@pytest.mark.slow
def test_a_commit_whose_answer_is_lost_is_not_called_unsaved_nor_made_twice(scene, postgres):
    server = scene.server(postgres.new_database())
    red, blue = scene.rigged([server, server], position(ROWS, [[44], [60]]))

    def wait_for_standby(name):
        postgres.run(f"ALTER SYSTEM SET synchronous_standby_names = '{name}'")
        postgres.stop()
        postgres.start()

    # With a standby that never answers, a commit is stored and then hangs.
    wait_for_standby("absent")
    try:
        red.send("move", **(move := red.new_move(44)))
        hanging = "FROM pg_stat_activity WHERE wait_event = 'SyncRep' AND query = 'COMMIT'"
        eventually(lambda: postgres.run(f"SELECT pg_terminate_backend(pid) {hanging}"))
        with pytest.raises(Refusal, match="may not have been saved"):
            red.answer()
    finally:
        wait_for_standby("")
    red.ask("move", **move)
    blue.until(lambda: blue.game["waiting_for"] == [1])
    assert [body["value"] for body in bodies(server.database, red.code) if body["is"] == "moved"] == [44]
