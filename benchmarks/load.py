"""Many players on one server, over real sockets.

    python benchmarks/load.py --players 2000 --seconds 120 --json

It starts its own server on loopback, with a new SQLite file, and seats ten players at each table. Each
picks a card 1 to 5 seconds after the turn begins. A reveal's delay runs from sending the turn's last
pick to a player receiving the cards, and is measured for every player. At the end the server is killed,
and a move is lost if it was confirmed but is not in the file, or was never answered.

With --bot-tables N, three of the seats at N tables go to `expert`. Memory and CPU are those of the
server and its child processes together.

--players may list several numbers, for a run each. --other names another checkout, with a .venv of its
own, whose server is measured first, with --other-players. With --postgresql N, that many servers share a
new PostgreSQL, and each table's players are spread over all of them.
"""

import argparse
import asyncio
import gc
import http.client
import json
import re
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any

from pydantic_core import from_json
from sqlalchemy import create_engine, select
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from bullheads.storage.schema import entries

ROOT = Path(__file__).resolve().parent.parent
SEATS, BOT_SEATS = 10, 3
PICK_SECONDS = (1, 5)
ROW_SECONDS = (0.1, 0.5)  # quicker than people, which makes for more turns
SETTLE_SECONDS = 10


@dataclass
class Server:
    process: subprocess.Popen[str]
    port: int

    def post(self, path: str, token: str, name: str) -> str:
        """Send a form, and return the code of the table that it leads to."""
        headers = {"Cookie": f"bullheads_token={token}", "Content-Type": "application/x-www-form-urlencoded"}
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("POST", path, f"name={name}", headers)
            response = connection.getresponse()
            if response.status != 303:
                sys.exit(f"The server answered {response.status} to {path}.")
            return response.headers["Location"].rpartition("/")[2]

    async def new_table(self, seats: int, *others: "Server") -> tuple[str, list[ClientConnection]]:
        """The seats' sockets go to this server and the others in turn."""
        tokens = [secrets.token_urlsafe(24) for _ in range(seats)]
        code = await asyncio.to_thread(self.post, "/host", tokens[0], "P0")
        for seat in range(1, seats):
            await asyncio.to_thread(self.post, f"/t/{code}", tokens[seat], f"P{seat}")
        return code, [
            await server.connect(code, token) for token, server in zip(tokens, cycle([self, *others]))
        ]

    async def connect(self, code: str, token: str) -> ClientConnection:
        url, cookie = f"ws://127.0.0.1:{self.port}/t/{code}/socket", {"Cookie": f"bullheads_token={token}"}
        quiet: dict[str, Any] = {"proxy": None, "ping_interval": None, "max_queue": None, "open_timeout": 60}
        return await connect(url, additional_headers=cookie, **quiet)

    def _family(self) -> list[int]:
        try:
            listed = [path.read_text() for path in Path(f"/proc/{self.process.pid}/task").glob("*/children")]
        except OSError:
            listed = []
        if not listed:
            found = subprocess.run(["pgrep", "-P", str(self.process.pid)], capture_output=True, text=True)
            listed = [found.stdout]
        return [self.process.pid, *map(int, " ".join(listed).split())]

    def rss_mb(self) -> float:
        return sum(map(peak_kilobytes, self._family())) / 1024

    def cpu_seconds(self) -> float | None:
        with suppress(OSError):
            stats = [
                Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in self._family()
            ]
            return sum(int(ticks) for fields in stats for ticks in fields[11:15]) / 100
        return None


def peak_kilobytes(pid: int) -> int:
    """Where the system keeps no peak, the size now."""
    with suppress(OSError, IndexError):
        return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0])
    return int(subprocess.run(["ps", "-o", "rss=", "-p", str(pid)], capture_output=True).stdout or 0)


@contextmanager
def serving(database: Path | str, python: Path | str = sys.executable) -> Iterator[Server]:
    url = database if "://" in str(database) else f"sqlite:///{database}"
    flags = ["--no-browser", "--port", "0", "--database", url]
    command = [python, "-m", "bullheads", "serve", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            ready = re.search(r":(\d+)/", process.stdout.readline() if process.stdout else "")
            if not ready:
                sys.exit("The server did not start.")
            yield Server(process, int(ready[1]))
        finally:
            process.kill()


@dataclass
class Tally:
    rng: Random
    playing: bool = True
    delays: list[float] = field(default_factory=list)
    sent: set[tuple[str, int, int]] = field(default_factory=set)  # table, seat, counter
    confirmed: set[tuple[str, int, int]] = field(default_factory=set)
    errors: int = 0
    # By table, then by game, deal and turn: when the latest pick was sent.
    picked_at: dict[tuple[str, int, int, int], float] = field(default_factory=dict)


class Player:
    def __init__(self, code: str, seat: int, socket: ClientConnection, tally: Tally) -> None:
        self.code, self.seat, self.socket, self.tally = code, seat, socket, tally
        self.turn = (0, 0, 0)
        self.counter = 0
        self.decided: object = None
        self.thinking: asyncio.Task[None] | None = None

    async def listen(self) -> None:
        try:
            while True:
                text = await self.socket.recv(decode=False)
                if not text.startswith(b'{"type":"picks"'):  # which a player need not read
                    self.hear(from_json(text), time.perf_counter())
        except ConnectionClosed:
            self.tally.errors += 1

    def hear(self, message: dict[str, Any], now: float) -> None:
        tally = self.tally
        if message["type"] == "error":
            tally.errors += 1
        elif message["type"] == "ok" and message["of"] == "move":
            tally.confirmed.add((self.code, self.seat, message["counter"]))
        elif message["type"] == "table" and (game := message["table"]["game"]):
            revealed = message["events"] and message["events"][0]["kind"] == "reveal"
            # Last cards play themselves, so their reveal follows no pick.
            if revealed and (picked_at := tally.picked_at.get((self.code, *self.turn))):
                tally.delays.append(now - picked_at)
            self.turn = (game["number"], game["deal"], game["turn"])
            self.decide(game, message["you"]["play"]["choices"])

    def decide(self, game: dict[str, Any], choices: list[int]) -> None:
        kind = game["decision"]
        if (self.turn, kind) == self.decided:
            return
        if game["result"] and self.seat == 0:
            self.thinking = asyncio.create_task(self.socket.send('{"type":"start"}'))
        elif self.seat in game["waiting_for"] and len(choices) > 1:
            self.thinking = asyncio.create_task(self.move(kind, self.tally.rng.choice(choices)))
        else:
            return
        self.decided = (self.turn, kind)

    async def move(self, kind: str, value: int) -> None:
        tally = self.tally
        await asyncio.sleep(tally.rng.uniform(*(PICK_SECONDS if kind == "play" else ROW_SECONDS)))
        if not tally.playing:
            return
        self.counter += 1
        tally.sent.add((self.code, self.seat, self.counter))
        if kind == "play":
            tally.picked_at[self.code, *self.turn] = time.perf_counter()
        with suppress(ConnectionClosed):
            await self.socket.send(move_message(self.seat, self.turn, kind, value, self.counter))


def move_message(seat: int, turn: tuple[int, int, int], kind: str, value: int, counter: int) -> str:
    when = dict(zip(("game", "deal", "turn"), turn, strict=True))
    return json.dumps(
        {"type": "move", "seat": seat, **when, "kind": kind, "value": value, "counter": counter}
    )


def table_sizes(players: int) -> list[int]:
    tables = -(-players // SEATS)
    return [players // tables + (index < players % tables) for index in range(tables)]


def cpu_seconds(servers: Sequence[Server]) -> float:
    return sum(server.cpu_seconds() or 0 for server in servers)


async def settle(servers: Sequence[Server], patience: float) -> None:
    """A new server loads or compiles its bots, which would count as the cost of the first moves."""
    for _ in range(int(patience)):
        before = cpu_seconds(servers)
        await asyncio.sleep(1)
        if cpu_seconds(servers) - before < 0.2:
            return
    print("The server is still busy, so its CPU figures will be too high.", file=sys.stderr)


async def play(
    server: Server,
    players: int,
    seconds: float,
    tally: Tally,
    bot_tables: int,
    begun: Callable[[], object] = list,
    others: Sequence[Server] = (),
) -> dict[str, Any]:
    """`begun` is called once every table is playing. `others` share the server's database."""
    servers = [server, *others]
    hosts, listening, sizes = [], [], table_sizes(players)
    with_bots = {index * len(sizes) // bot_tables for index in range(bot_tables)}
    for index, size in enumerate(sizes):
        bots = min(BOT_SEATS, size - 1) if index in with_bots else 0
        code, sockets = await server.new_table(size - bots, *others)
        hosts.append(sockets[0])
        for _ in range(bots):
            await sockets[0].send('{"type":"add_bot","level":"expert"}')
        for seat, socket in enumerate(sockets):
            listening.append(asyncio.create_task(Player(code, seat, socket, tally).listen()))
    await settle(servers, patience=seconds)
    gc.disable()  # the players' own pauses would count against the server
    print(f"{players} players are seated.", file=sys.stderr)
    # Real tables do not all start in the same instant.
    for host in hosts:
        await host.send('{"type":"start"}')
        await asyncio.sleep(PICK_SECONDS[1] / len(hosts))
    begun()

    def counts() -> list[float]:
        return [time.perf_counter(), cpu_seconds(servers), time.process_time(), len(tally.confirmed)]

    before = counts()
    await asyncio.sleep(seconds)
    tally.playing = False
    took, cpu, own_cpu, moves = (after - then for after, then in zip(counts(), before, strict=True))
    figures = {
        "servers": len(servers),
        "tables": len(hosts),
        "moves_per_second": round(moves / took, 1),
        "server_cpu_percent": round(100 * cpu / took) if cpu else None,
        "server_cpu_ms_a_move": round(1000 * cpu / moves, 3) if cpu and moves else None,
        "players_cpu_percent": round(100 * own_cpu / took),  # near 100, they are what is measured
    }
    for _ in range(SETTLE_SECONDS * 10):
        await asyncio.sleep(0.1)
        if tally.sent == tally.confirmed:
            break
    figures["server_rss_mb"] = round(sum(each.rss_mb() for each in servers), 1)
    for task in listening:
        task.cancel()
    for each in servers:
        each.process.kill()
    return figures


def stored_moves(url: str) -> list[tuple[tuple[str, int, int], bool]]:
    """Each move, and whether a bot made it."""
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
    with engine.connect() as connection:
        stored = connection.execute(select(entries.c.table_code, entries.c.body)).all()
    engine.dispose()
    moves = [(code, entry) for code, entry in stored if entry["is"] == "moved"]
    return [((code, entry["seat"], entry["counter"]), entry["by"] == "bot") for code, entry in moves]


@contextmanager
def new_database(postgresql: bool) -> Iterator[str]:
    if postgresql:
        sys.path.insert(0, str(ROOT / "tests"))
        from support.postgres import Postgres

        with Postgres(fsync=True) as cluster:
            yield cluster.new_database()
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield f"sqlite:///{Path(folder) / 'load.db'}"


def run(coroutine: Any) -> Any:
    with suppress(ImportError, ValueError, OSError):
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(65_536, hard) if hard > 0 else 10_240, hard))
    try:
        import uvloop
    except ImportError:
        return asyncio.run(coroutine)
    return uvloop.run(coroutine)


def measure(args: argparse.Namespace, players: int, checkout: Path | None) -> dict[str, Any]:
    tally = Tally(Random(args.seed))
    python = checkout / ".venv/bin/python" if checkout else sys.executable
    with new_database(bool(args.postgresql)) as url:
        with ExitStack() as stack:
            first, *others = (stack.enter_context(serving(url, python)) for _ in range(args.postgresql or 1))
            figures = run(play(first, players, args.seconds, tally, args.bot_tables, others=others))
        stored = stored_moves(url)
    lost = tally.sent - (tally.confirmed & {move for move, by_bot in stored if not by_bot})
    delays = sorted(tally.delays)
    if not delays:
        sys.exit("No turn was finished. Allow more --seconds.")
    report = {"checkout": str(checkout)} if checkout else {}
    report |= {"players": players, "seconds": args.seconds, **figures, "reveals_received": len(delays)}
    for name, share in (("p50", 0.5), ("p99", 0.99), ("max", 1)):
        report[f"reveal_{name}_ms"] = round(1000 * delays[min(int(share * len(delays)), len(delays) - 1)], 1)
    report |= {"moves": len(tally.sent), "lost_moves": len(lost), "errors": tally.errors}
    return report | {"bot_tables": args.bot_tables, "bot_moves": sum(by_bot for _, by_bot in stored)}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--players", type=int, nargs="+", default=[2000])
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--bot-tables", type=int, default=0, metavar="N")
    parser.add_argument("--other", type=Path, metavar="CHECKOUT")
    parser.add_argument("--other-players", type=int, nargs="+", help="default: as --players")
    parser.add_argument("--postgresql", type=int, choices=range(1, 11), metavar="N")
    parser.add_argument("--seed", type=int, default=1, help="of the players' choices and timing")
    parser.add_argument("--json", action="store_true", help="one line for each run")
    args = parser.parse_args()
    runs = [(players, args.other) for players in args.other_players or args.players if args.other]
    runs += [(players, None) for players in args.players]
    if not all(2 <= players <= 20_000 for players, _ in runs) or not 1 <= args.seconds <= 3600:
        parser.error("--players is from 2 to 20000, and --seconds from 1 to 3600")
    if not all(0 <= args.bot_tables <= len(table_sizes(players)) for players, _ in runs):
        parser.error("--bot-tables is at most the number of tables")
    for players, checkout in runs:
        report = measure(args, players, checkout)
        lines = "".join(f"{name:24}{value}\n" for name, value in report.items())
        print(json.dumps(report) if args.json else lines, flush=True)
        gc.collect()


if __name__ == "__main__":
    main()
