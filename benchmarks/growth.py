"""Whether a move costs more late in a long game, or in a full database.

    python benchmarks/growth.py --stored 100000

Ten players move as fast as the server answers, over real sockets. A move's cost is the time from
sending it until all ten have the news. The three cases take turns, move by move, so that the
machine's moods touch them alike. Filling the database takes minutes and about 3 GB.
"""

import argparse
import asyncio
import json
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from typing import Any

from load import SEATS, Server, move_message, run, serving

from bullheads.tables.tokens import new_code


class Table:
    """All the players of one table."""

    async def open(self, server: Server, seats: int = SEATS, **options: int) -> "Table":
        self.code, self.sockets = await server.new_table(seats)
        self.rng, self.counter, self.bytes = Random(self.code), 0, 0
        self.game: dict[str, Any] = {}
        self.choices: list[list[int]] = [[] for _ in self.sockets]
        await self.request(0, json.dumps({"type": "configure", "options": options}))
        await self.request(0, '{"type":"start"}')
        return self

    async def request(self, seat: int, text: str) -> None:
        """Send a message, and read what it brings to every seat."""
        await self.sockets[seat].send(text)
        news = 0
        while (kind := await self.read(seat)) != "ok":
            news += 1
            if kind == "error":
                sys.exit(f"The server refused {text}")
        for other, socket in enumerate(self.sockets):
            if other != seat and self.counter:
                for _ in range(news):
                    await self.read(other)
            elif other != seat:  # in the lobby, seats have heard different amounts
                await socket.send('{"type":"ping"}')
                while await self.read(other) != "ok":
                    pass

    async def read(self, seat: int) -> str:
        text = await self.sockets[seat].recv()
        self.bytes += len(text)
        message = json.loads(text)
        if message["type"] == "table" and message["table"]["game"]:
            self.game, self.choices[seat] = message["table"]["game"], message["you"]["play"]["choices"]
        elif message["type"] == "picks":
            self.game["waiting_for"] = message["waiting_for"]
        return str(message["type"])

    async def move(self) -> tuple[float, int]:
        """Make one move. Returns its milliseconds, and the bytes that it brought to all seats."""
        game, self.bytes = self.game, 0
        seat, self.counter = game["waiting_for"][0], self.counter + 1
        turn = (game["number"], game["deal"], game["turn"])
        began = time.perf_counter()
        await self.request(
            seat,
            move_message(seat, turn, game["decision"], self.rng.choice(self.choices[seat]), self.counter),
        )
        return 1000 * (time.perf_counter() - began), self.bytes


async def one_whole_game(server: Server) -> str:
    table = await Table().open(server, 4, target=66)
    while not table.game["result"]:
        await table.move()
    return table.code


def fill(database: Path, count: int) -> None:
    """Store a real four-player game to 66 that many times over, each at a table of its own."""
    with serving(database) as server:
        code = run(one_whole_game(server))
    with closing(sqlite3.connect(database)) as connection, connection:
        codes = {code}
        while len(codes) < count:
            codes.add(new_code())
        others = [(other,) for other in sorted(codes - {code})]
        connection.executemany("INSERT INTO tables (code) VALUES (?)", others)
        parts = {
            "entries": "number, at, body",
            "deals": "game, number, body",
            "games": "number, finished_at, heading",
        }
        for table, columns in parts.items():
            connection.execute(f"CREATE TEMP TABLE one_{table} AS SELECT {columns} FROM {table}")
            copies = f"SELECT code, {columns} FROM tables CROSS JOIN one_{table} WHERE code != ?"
            connection.execute(f"INSERT INTO {table} (table_code, {columns}) {copies}", [code])


async def measure(servers: list[Server], rounds: int, late: int) -> dict[str, list[tuple[float, int]]]:
    costs: dict[str, list[tuple[float, int]]] = {
        "first deal": [],
        f"deal {late}": [],
        "full database": [],
    }
    for _ in range(rounds):
        tables = [await Table().open(server, deals=late + 1) for server in servers]
        while tables[1].game["deal"] < late:
            await tables[1].move()
            await asyncio.sleep(0.004)  # keeps each seat under the limit on messages
        deals = [table.game["deal"] for table in tables]
        while playing := [i for i, table in enumerate(tables) if table.game["deal"] == deals[i]]:
            for index in Random().sample(playing, len(playing)):
                list(costs.values())[index].append(await tables[index].move())
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--stored", type=int, default=100_000, help="finished games in the full database")
    parser.add_argument("--late", type=int, default=50, help="the deal to measure in the long game")
    parser.add_argument("--rounds", type=int, default=4, help="deals to measure in each case")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        stored = Path(folder) / "full.db"
        fill(stored, args.stored)
        print(f"{args.stored} games take {stored.stat().st_size / 1e6:.0f} MB.")
        # A server for each case: one that served two would keep warmer caches than the other.
        with ExitStack() as stack:
            databases = (Path(folder) / "first.db", Path(folder) / "late.db", stored)
            costs = run(
                measure([stack.enter_context(serving(path)) for path in databases], args.rounds, args.late)
            )
    for case, moves in costs.items():
        times, size = [ms for ms, _ in moves], statistics.mean(size for _, size in moves)
        error = 1.96 * statistics.stdev(times) / len(times) ** 0.5
        print(
            f"{case:14} {len(times)} moves: mean {statistics.mean(times):.2f} ± {error:.2f} ms, "
            f"median {statistics.median(times):.2f} ms, {size:.0f} bytes"
        )


if __name__ == "__main__":
    main()
