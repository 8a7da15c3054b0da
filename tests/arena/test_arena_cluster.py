"""`--cluster` in the arena and in a league, on a real Dask cluster on loopback."""

import asyncio
import signal
import socket
import subprocess
import sys

import psutil
import pytest
from distributed import LocalCluster
from support.arena import assert_no_spy_saw_a_deal_twice, spies, untimed
from support.programs import eventually

from bullheads import run_league

pytestmark = pytest.mark.slow
SEEDED = ["--seed", "1", "--json"]

# Its moves depend on the view alone. While the file `hold` exists, it says that it is busy and waits.
BOT = """
import os, pathlib, time
class Lowest:
    def choose(self, view):
        here = pathlib.Path(__file__).parent
        while (here / "hold").exists():
            (here / f"busy-{os.getpid()}").touch()
            time.sleep(0.05)
        return view.choices[0]
class Broken:
    def choose(self, view):
        return 1 / 0
"""


@pytest.fixture(scope="module")
def cluster():
    dashboard = {"dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", **dashboard) as cluster:
        yield cluster


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "bots.py").write_text(BOT)
    return tmp_path / "bots.py"


def started(*arguments):
    command = [sys.executable, "-m", "bullheads", "arena", *map(str, arguments), *SEEDED]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def ended(process):
    output, errors = process.communicate()
    return subprocess.CompletedProcess(process.args, process.returncode, output, errors)


def refusal(done):
    assert (done.returncode, done.stdout) == (2, "") and "Traceback" not in done.stderr
    return done.stderr


def held_bot(bots):
    return psutil.Process(int(eventually(lambda: next(bots.parent.glob("busy-*"), None)).name[5:]))


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    "match",
    [
        ["random"] * 4 + ["--deals", 200_000],
        ["rollout:20", "casual", "random", "--variant", "jokers", "--deals", 36],
        ["casual", "random", "--option", "pass_hands=true", "--games", 30],
    ],
    ids=["simulated", "searching", "games"],
)
def test_a_seed_gives_the_same_result_as_without(arena, cluster, match):
    alone = untimed(arena(*match, *SEEDED, "--workers", 1))
    assert untimed(arena(*match, *SEEDED, "--cluster", cluster.scheduler_address)) == alone


def test_no_outside_bot_sees_the_same_cards_twice(arena, cluster, tmp_path):
    result = untimed(arena(*spies(tmp_path), "--deals", 24, *SEEDED, "--cluster", cluster.scheduler_address))
    assert_no_spy_saw_a_deal_twice(tmp_path, result["deals"])


def test_a_worker_killed_in_mid_batch_takes_its_bot_along_and_the_result_is_the_same(arena, cluster, bots):
    match = [f"{bots}:Lowest", "casual", "--deals", 16]
    alone = untimed(arena(*match, *SEEDED, "--workers", 1))
    (bots.parent / "hold").touch()
    running = started(*match, "--cluster", cluster.scheduler_address)
    bot = held_bot(bots)
    bot.parent().parent().kill()
    eventually(lambda: is_gone(bot))
    (bots.parent / "hold").unlink()
    assert untimed(ended(running)) == alone
    assert not [child for child in psutil.Process().children(True) if str(bots) in " ".join(child.cmdline())]


@pytest.mark.parametrize(("ending", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_stopping_the_command_stops_the_cluster_too(cluster, bots, ending, status):
    (bots.parent / "hold").touch()
    match = [f"{bots}:Lowest", "casual", "--deals", 2, "--move-seconds", 999]
    running = started(*match, "--cluster", cluster.scheduler_address)
    bot = held_bot(bots)
    running.send_signal(getattr(signal, ending))
    assert (running.communicate()[1], running.returncode) == ("", status)
    eventually(lambda: is_gone(bot))


def test_a_failing_bot_is_named(arena, cluster, bots):
    errors = refusal(arena(f"{bots}:Broken", "casual", "--deals", 2, "--cluster", cluster.scheduler_address))
    assert "ZeroDivisionError" in errors and "The position was:" in errors


def test_a_league_has_the_same_standings_as_without_also_from_a_notebooks_event_loop(cluster, bots):
    field = [f"{bots}:Lowest", f"{bots}:Broken", "casual", "random"]

    def leads(**where):
        result = run_league(field, players=2, deals=6, seed=1, **where)
        return [(each.name, each.lead, each.lead_error, each.forfeits) for each in result.standings]

    async def cell():
        return leads(cluster=cluster.scheduler_address)

    alone = leads(workers=1)
    assert asyncio.run(cell()) == alone and alone[-1] == ("bots.py:Broken", None, None, 1)


def test_an_address_without_a_scheduler_is_refused(arena, cluster, monkeypatch):
    def refused(address, *flags):
        return refusal(arena("random", "random", "--cluster", address, *flags))

    monkeypatch.setattr("bullheads.arena.cluster._CONNECT_SECONDS", 0.5)
    with (
        socket.socket() as closed,
        socket.create_server(("127.0.0.1", 0)) as silent,
    ):  # as Dask's dashboard is
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]
        for address in (f"tcp://127.0.0.1:{port}", f"smoke://127.0.0.1:{port}"):
            assert "No Dask scheduler answers" in refused(address)
        for address in (f"tcp://127.0.0.1:{silent.getsockname()[1]}", next(iter(cluster.scheduler.workers))):
            errors = refused(address)
            assert "Something else is at that port" in errors and errors.count("\n") == 1
        assert "needs an address" in refused(" ")
        assert "not both" in refused(f"127.0.0.1:{port}", "--workers", 2)


def test_a_missing_extra_gives_the_command_that_installs_it(arena, cluster, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "bullheads.arena.cluster", raising=False)
    errors = refusal(arena("random", "random", "--cluster", cluster.scheduler_address))
    assert 'pip install "distributed' in errors


def test_a_lost_scheduler_is_reported_in_one_line(cluster, bots):
    """This ends the cluster, so it comes last."""
    (bots.parent / "hold").touch()
    running = started(f"{bots}:Lowest", "casual", "--deals", 2, "--cluster", cluster.scheduler_address)
    bot = held_bot(bots)
    cluster.close()
    assert refusal(ended(running)) == "The connection to the cluster was lost.\n"
    eventually(lambda: is_gone(bot))
