"""`bullheads arena --cluster`, on a real Dask cluster on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import time

import psutil
import pytest
from distributed import Client, LocalCluster

pytestmark = pytest.mark.slow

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


def local_cluster(workers):
    dashboard = {"dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    return LocalCluster(n_workers=workers, threads_per_worker=1, host="127.0.0.1", **dashboard)


@pytest.fixture(scope="module")
def cluster():
    with local_cluster(2) as cluster:
        yield cluster


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "bots.py").write_text(BOT)
    return tmp_path / "bots.py"


def started(*arguments, python=("-m", "bullheads")):
    command = [sys.executable, *python, "arena", *map(str, arguments), "--seed", "1", "--json"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def untimed(process):
    output, errors = process.communicate()
    assert (process.returncode, errors) == (0, "")
    result = json.loads(output)
    return result | {"seconds": 0, "seats": [seat | {"ms_per_move": 0} for seat in result["seats"]]}


def refusal(process):
    output, errors = process.communicate()
    assert (process.returncode, output) == (2, "") and "Traceback" not in errors
    return errors


def until(condition):
    while not (found := condition()):
        time.sleep(0.02)
    return found


@pytest.mark.parametrize(
    "match",
    [
        ["random"] * 4 + ["--deals", 2_000_000],
        ["rollout:20", "casual", "random", "--variant", "jokers", "--deals", 90],
        ["casual", "random", "--option", "pass_hands=true", "--games", 30],
    ],
    ids=["simulated", "searching", "games"],
)
def test_a_seed_gives_the_same_result_as_without(cluster, match):
    alone = untimed(started(*match))
    assert untimed(started(*match, "--cluster", cluster.scheduler_address)) == alone


def test_the_result_is_the_same_when_a_worker_is_killed_in_mid_batch(cluster):
    match = ["casual", "casual", "random", "--deals", 600]
    alone, running = untimed(started(*match)), started(*match, "--cluster", cluster.scheduler_address)
    workers = cluster.scheduler.workers

    def busy():
        playing = (
            w for w in list(workers.values()) if any("play_shift" in t.key for t in list(w.processing))
        )
        return next(playing, None)

    victim = until(busy).address
    with Client(cluster) as client:
        os.kill(client.run(os.getpid, workers=[victim])[victim], signal.SIGKILL)
    assert running.poll() is None
    assert untimed(running) == alone and victim not in workers


def test_an_outside_bot_plays_there_and_ends_with_a_killed_worker(cluster, bots):
    match = [f"{bots}:Lowest", "casual", "--deals", 32]
    alone = untimed(started(*match))
    (bots.parent / "hold").touch()
    running = started(*match, "--cluster", cluster.scheduler_address)
    bot = psutil.Process(int(until(lambda: next(bots.parent.glob("busy-*"), None)).name[5:]))
    bot.parent().parent().kill()
    until(lambda: not bot.is_running() or bot.status() == psutil.STATUS_ZOMBIE)
    (bots.parent / "hold").unlink()
    assert untimed(running) == alone
    assert not [child for child in psutil.Process().children(True) if str(bots) in " ".join(child.cmdline())]


def test_ctrl_c_stops_the_cluster_too(cluster, bots):
    (bots.parent / "hold").touch()
    running = started(
        f"{bots}:Lowest", "casual", "--move-seconds", 999, "--cluster", cluster.scheduler_address
    )
    bot = psutil.Process(int(until(lambda: next(bots.parent.glob("busy-*"), None)).name[5:]))
    running.send_signal(signal.SIGINT)
    assert (running.communicate()[1], running.returncode) == ("", 130)
    until(lambda: not bot.is_running() or bot.status() == psutil.STATUS_ZOMBIE)


def test_a_lost_scheduler_is_reported_in_one_line(bots):
    (bots.parent / "hold").touch()
    with local_cluster(1) as doomed:
        running = started(f"{bots}:Lowest", "casual", "--cluster", doomed.scheduler_address)
        until(lambda: next(bots.parent.glob("busy-*"), None))
    assert refusal(running) == "The connection to the cluster was lost.\n"


def test_a_failing_bot_is_named(cluster, bots):
    errors = refusal(started(f"{bots}:Broken", "casual", "--cluster", cluster.scheduler_address))
    assert "ZeroDivisionError" in errors and "The position was:" in errors


def test_an_address_without_a_scheduler_is_refused():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for address in (f"tcp://127.0.0.1:{closed.getsockname()[1]}", "smoke://127.0.0.1:1"):
            assert "No Dask scheduler answers" in refusal(started("random", "random", "--cluster", address))
    assert "needs an address" in refusal(started("random", "random", "--cluster", " "))
    assert "not both" in refusal(started("random", "random", "--cluster", "127.0.0.1:1", "--workers", 2))


def test_a_silent_port_and_a_worker_are_no_scheduler(cluster):
    with socket.create_server(("127.0.0.1", 0)) as silent:  # as Dask's dashboard is
        for address in (f"tcp://127.0.0.1:{silent.getsockname()[1]}", next(iter(cluster.scheduler.workers))):
            errors = refusal(started("random", "random", "--cluster", address))
            assert "Something else is at that port" in errors and errors.count("\n") == 1


def test_a_missing_extra_gives_the_command_that_installs_it():
    without = ["-c", "import sys; sys.modules['distributed'] = None; from bullheads.cli import main; main()"]
    errors = refusal(started("random", "random", "--cluster", "127.0.0.1:1", python=without))
    assert 'pip install "distributed' in errors
