"""What slow games cost a server while they wait, and when they all fall due at once.

    python benchmarks/waiting.py --games 10000

Each game has four players and a day for a move. One server has an empty database and another has the
games, and they idle side by side. Then a third starts on games whose deadlines have all passed.
It reads /proc, so it needs Linux.
"""

import argparse
import json
import re
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from load import Server, serving

from bullheads.storage.database import open_database
from bullheads.tables.runtime import archive
from bullheads.tables.state import log
from bullheads.tables.state.entries import Configured, Joined, Started
from bullheads.tables.state.pace import DAY
from bullheads.tables.state.table import Table
from bullheads.tables.tokens import key_of, new_code, new_token


def store_games(database: Path, count: int, at: float) -> None:
    codes: set[str] = set()
    while len(codes) < count:
        codes.add(new_code())
    engine = open_database(f"sqlite:///{database}")
    with engine.begin() as connection:
        for code in codes:
            players = (Joined(f"P{seat}", True, key_of(new_token())) for seat in range(4))
            entries = [Configured("classic", {}, False, DAY), *players, Started()]
            archive.save(connection, log.advance(Table(code), entries, at), at)
    engine.dispose()


def own_cpu_seconds(server: Server) -> float:
    """Without the bots' process, which is busy compiling at first."""
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / 100


def costs(server: Server, cpu_before: float) -> dict[str, float]:
    kilobytes = re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[0]
    return {
        "rss_mb": round(int(kilobytes) / 1024, 1),
        "cpu_seconds": round(own_cpu_seconds(server) - cpu_before, 2),
    }


def not_yet_due(database: Path) -> int:
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute("SELECT count(*) FROM tables WHERE due_at > ?", [time.time()]).fetchone()[0]


def measure(folder: Path, games: int, seconds: float, settle: float) -> dict[str, object]:
    empty, waiting, overdue = (folder / f"{name}.db" for name in ("empty", "waiting", "overdue"))
    store_games(waiting, games, time.time())
    store_games(overdue, games, time.time() - 2 * DAY)
    with serving(empty) as one, serving(waiting) as other:
        time.sleep(settle)
        before = own_cpu_seconds(one), own_cpu_seconds(other)
        time.sleep(seconds)
        idle = {"empty": costs(one, before[0]), "waiting": costs(other, before[1])}
    with serving(overdue) as server:
        began, cpu = time.monotonic(), own_cpu_seconds(server)
        while (passed := not_yet_due(overdue)) < games and server.process.poll() is None:
            time.sleep(0.5)
        due = {**costs(server, cpu), "seconds": round(time.monotonic() - began, 1)}
    return {**idle, "all_due": due, "passed_deadlines": passed}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seconds", type=float, default=120, help="for which the servers idle")
    parser.add_argument("--settle", type=float, default=20, help="seconds after the start that are left out")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        print(json.dumps(measure(Path(scratch), arguments.games, arguments.seconds, arguments.settle)))
