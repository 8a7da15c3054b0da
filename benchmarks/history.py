"""Whether a long past makes a table or a club slower, and whether fetching it holds up other tables.

    python benchmarks/history.py --json

It stores random games as a server would have, and starts real servers on loopback.

  reopen  The first request for a table after 30 and after 300 four-player games to 66.
  club    A club's page with 30 and with 2,000 games, each time just after one more game.
  busy    200 tables of ten play, as in load.py: first alone, and then while two visitors keep fetching the
          largest record, a turn of its replay, the largest review, and the page and CSV of the large club.
"""

import argparse
import json
import shutil
import statistics
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any

import httpx
import load
from sqlalchemy import Connection

from bullheads.storage import clubs, reviews
from bullheads.storage.database import open_database
from bullheads.tables.clubs import membership
from bullheads.tables.runtime import archive
from bullheads.tables.state import log
from bullheads.tables.state.entries import Affiliated, Configured, Entry, Joined, Moved, Seated, Started
from bullheads.tables.state.table import Table
from bullheads.tables.tokens import key_of, new_code, new_token

TOKEN = "h" * 32  # of every table's and club's host
FEW, MEMBERS, SAMPLES = 30, 10, 10
CLUB_SAMPLES = 100  # more, since the first few come while the server is starting its workers
TO_66, SHORT = {"target": 66}, {"deals": 1, "hand_size": 3}


class Past:
    """Writes tables and their games straight into a database."""

    def __init__(self, connection: Connection) -> None:
        self.connection, self.rng, self.at = connection, Random(1), time.time() - 10**7

    def table(self, players: int, options: dict[str, int], club: str | None = None) -> Table:
        keys = [key_of(TOKEN), *(f"key {seat}" for seat in range(1, players))]
        entries: list[Entry] = [
            Configured("classic", options, False, 0),
            *([Affiliated(club)] if club else []),
        ]
        for seat, key in enumerate(keys):
            member = membership.enrol(self.connection, club, key, f"P{seat}", 0) if club else None
            entries.append(Joined(f"P{seat}", True, key, member=member))
        table = self._save(log.advance(Table(new_code()), entries, self.at))
        if club:
            clubs.add_table(self.connection, club, table.code)
        return table

    def play(self, table: Table, games: int) -> Table:
        for _ in range(games):
            steps = log.advance(table, [Seated(table.seats), Started()], self.at, self.rng)
            while (game := steps[-1].table.game) and game.decision:
                seat = game.waiting_for[0]
                move = Moved(seat, game.decision, self.rng.choice(game.choices(seat)), "player")
                steps += log.advance(steps[-1].table, [move], self.at, self.rng)
            table = self._save(steps)
        return table

    def club(self, games: int) -> str:
        id = membership.create(self.connection, "Bulls", key_of(TOKEN), "P0", new_token())
        self.play(self.table(MEMBERS, SHORT, id), games)
        return id

    def _save(self, steps: list[log.Applied]) -> Table:
        self.at += 60
        archive.save(self.connection, steps, self.at)
        return steps[-1].table


@contextmanager
def writing(database: Path) -> Iterator[Past]:
    engine = open_database(f"sqlite:///{database}")
    with engine.begin() as connection:
        yield Past(connection)
    engine.dispose()


def browser(server: load.Server, address: str = "") -> httpx.Client:
    """The server takes an `address` for the visitor's, as it trusts a proxy on its own machine."""
    headers = {"Cookie": f"bullheads_token={TOKEN}"} | ({"X-Forwarded-For": address} if address else {})
    url = f"http://127.0.0.1:{server.port}/"
    return httpx.Client(base_url=url, headers=headers, follow_redirects=True, trust_env=False, timeout=300)


def milliseconds(request: Callable[..., httpx.Response], path: str) -> float:
    began = time.perf_counter()
    request(path).raise_for_status()
    return 1000 * (time.perf_counter() - began)


def compared(name: str, few: list[float], many: list[float]) -> dict[str, float]:
    small, large = statistics.median(few), statistics.median(many)
    return {
        f"{name}_few_ms": round(small, 1),
        f"{name}_many_ms": round(large, 1),
        f"{name}_ratio": round(large / small, 2),
    }


def reopen(database: Path, games: int, samples: int, settle: float) -> dict[str, float]:
    """Each sample has a new server, and the two tables take turns at being asked for first."""
    with writing(database) as past:
        spare = past.table(4, TO_66).code
        codes = []
        for count in (min(FEW, games), games):
            table = past.play(past.table(4, TO_66), count - 1)
            past.rng = Random(2)  # both end with the same game, which is what reopening does replay
            codes.append(past.play(table, 1).code)
    times: dict[str, list[float]] = {code: [] for code in codes}
    for sample in range(samples):
        with load.serving(database) as server, browser(server) as http:
            http.get(f"t/{spare}")
            time.sleep(settle)
            for code in codes[:: 1 if sample % 2 else -1]:
                times[code].append(milliseconds(http.get, f"t/{code}"))
    return compared("reopen", *times.values())


def club(database: Path, games: int, samples: int) -> dict[str, float]:
    with writing(database) as past:
        ids = [past.club(min(FEW, games)), past.club(games)]
    times: dict[str, list[float]] = {id: [] for id in ids}
    with load.serving(database) as server, browser(server) as http:
        for sample in range(samples + 1):  # the first opens the tables, and is left out
            for index, id in enumerate(ids):
                sheet = {"sheet": f"{2 * sample + index:012x}", "variant": "classic"}
                http.post(
                    f"c/{id}/score-pad", data=sheet | {"name": ["P0", "P1"], "total": [70, 31]}
                ).raise_for_status()
                times[id].append(milliseconds(http.get, f"c/{id}"))
        sizes = {
            "club_few_bytes": len(http.get(f"c/{ids[0]}").content),
            "club_many_bytes": len(http.get(f"c/{ids[1]}").content),
        }
    return compared("club", *(each[1:] for each in times.values())) | sizes


def largest_pages(database: Path, games: int, deals: int) -> dict[str, str]:
    """Store them, and give their paths."""
    with writing(database) as past:
        id = past.club(games)
        longest, reviewed = (
            past.play(past.table(load.SEATS, {"deals": count}), 1).code
            for count in (deals, min(deals, reviews.MOST_DEALS))
        )
    review = f"t/{reviewed}/games/1/review"
    with load.serving(database) as server, browser(server) as http:
        while http.get(f"{review}.json").raise_for_status().status_code == 202:
            time.sleep(1)
    return {
        "record": f"t/{longest}/record.json?game=1",
        "replay": f"t/{longest}/games/1?deal={deals}&turn=5",
        "review": review,
        "review_json": f"{review}.json",
        "club": f"c/{id}",
        "csv": f"c/{id}/results.csv",
    }


def busy(database: Path, paths: dict[str, str], players: int, seconds: float) -> dict[str, Any]:
    fetched, figures = Counter[str](), {}
    for case, visitors in (("alone", ()), ("fetching", (list(paths), list(paths)[::-1]))):
        tally, copy = load.Tally(Random(1)), database.with_name(f"{case}.db")
        open_database(f"sqlite:///{database}").dispose()  # which folds the killed server's log into the file
        with load.serving(shutil.copy(database, copy)) as server:

            def visit(
                number: int, names: list[str], tally: load.Tally = tally, server: load.Server = server
            ) -> None:
                with browser(server, f"192.0.2.{number}") as http:
                    while True:
                        for name in names:
                            try:
                                http.get(paths[name]).raise_for_status()
                            except httpx.TransportError:
                                if tally.playing:
                                    raise
                                return
                            fetched[name] += tally.playing

            threads = [threading.Thread(target=visit, args=each) for each in enumerate(visitors, 1)]

            def begun(threads: list[threading.Thread] = threads) -> None:
                for thread in threads:
                    thread.start()

            load.run(load.play(server, players, seconds, tally, 0, begun))
            for thread in threads:
                thread.join()
        delays = sorted(tally.delays)
        figures[f"{case}_reveal_p99_ms"] = round(1000 * delays[int(0.99 * len(delays))], 1)
        figures[f"{case}_reveal_max_ms"] = round(1000 * delays[-1], 1)
    ratio = figures["fetching_reveal_p99_ms"] / figures["alone_reveal_p99_ms"]
    return figures | {"busy_ratio": round(ratio, 2), "fetched": dict(fetched)}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", default=["reopen", "club", "busy"], help="reopen, club or busy")
    parser.add_argument("--table-games", type=int, default=300)
    parser.add_argument("--club-games", type=int, default=2000)
    parser.add_argument("--deals", type=int, default=1000, help="of the largest record")
    parser.add_argument("--players", type=int, default=2000)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--samples", type=int, default=SAMPLES, help="of reopening a table")
    parser.add_argument("--settle", type=float, default=4, help="seconds for a new server to load its code")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    parts: dict[str, Callable[[Path], dict[str, Any]]] = {
        "reopen": lambda file: reopen(file, args.table_games, args.samples, args.settle),
        "club": lambda file: club(file, args.club_games, CLUB_SAMPLES),
        "busy": lambda file: busy(
            file, largest_pages(file, args.club_games, args.deals), args.players, args.seconds
        ),
    }
    if unknown := set(args.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    report: dict[str, Any] = {}
    with tempfile.TemporaryDirectory() as folder:
        for part in args.parts:
            report |= parts[part](Path(folder) / f"{part}.db")
    print(
        json.dumps(report) if args.json else "\n".join(f"{name:26}{value}" for name, value in report.items())
    )


if __name__ == "__main__":
    main()
