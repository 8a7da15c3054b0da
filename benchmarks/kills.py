"""Kill a server under play, again and again, and check its log against what the players were told.

    python benchmarks/kills.py --kills 100 --seed 1

Six tables play three of the games, each with three people on sockets and two bots. Half have a clock, and a
player who often lets it run out. The server is the real one on SQLite, with time at the tables running
20 times as fast. After each start, every table must reach a new turn; SIGKILL follows at a random moment
in the next second. Players reconnect and resend what was not answered, as pages do. After the last start,
every table finishes its game. The seed fixes the choices and delays, but not how processes interleave.
"""

import argparse
import asyncio
import json
import secrets
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from bullheads.engine.events import GameEnded
from bullheads.games.rows.rules.events import Revealed
from bullheads.tables.state import log
from bullheads.tables.state.entries import Entry, Moved, StoodIn
from bullheads.tables.state.table import Table

LAUNCH = Path(__file__).parent.parent / "tests" / "support" / "launch.py"
SPEED = 20
PEOPLE, BOTS = 3, 2
GAMES = ("classic", "take-a-number", "bull-collector")
PATIENCE = 60
FAULTS = ("lost_moves", "doubled_moves", "unasked_moves", "changed_reveals", "stalled_tables", "errors")


class Sent(NamedTuple):
    code: str
    seat: int
    game: int
    deal: int
    turn: int
    kind: str
    value: int
    counter: int


@dataclass
class Tally:
    """What the players saw."""

    confirmed: set[Sent] = field(default_factory=set)
    reveals: set[tuple[Any, ...]] = field(default_factory=set)  # table, game, cards
    counts: Counter[str] = field(default_factory=Counter)
    rematches: bool = True


class Server:
    def __init__(self, database: Path, rng: Random) -> None:
        self.database, self.rng, self.port, self.epoch = database, rng, 0, time.time()
        self.errors = database.with_name("errors.txt")

    async def start(self) -> None:
        flags = {"host": "127.0.0.1", "port": self.port, "database": f"sqlite:///{self.database}"}
        flags |= {"seed": self.rng.getrandbits(32), "epoch": self.epoch, "speed": SPEED}
        command = [sys.executable, "-P", str(LAUNCH), *(f"--{name}={value}" for name, value in flags.items())]
        with self.errors.open("a") as errors:
            self.process = await asyncio.create_subprocess_exec(
                *command, stdout=asyncio.subprocess.PIPE, stderr=errors
            )
        if not (self.process.stdout and (line := await self.process.stdout.readline())):
            raise RuntimeError(f"The server did not start:\n{self.errors.read_text()}")
        self.port = int(line)

    async def kill(self) -> None:
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()


class Player:
    def __init__(self, server: Server, tally: Tally, rng: Random, dozes: bool) -> None:
        self.server, self.tally, self.rng, self.dozes = server, tally, rng, dozes
        self.cookie = {"Cookie": f"bullheads_token={secrets.token_urlsafe(24)}"}
        self.code = ""
        self.table: dict[str, Any] = {}  # empty while disconnected
        self.you: dict[str, Any] = {}
        self.counter = 0
        self.unanswered: Sent | None = None
        self.considered: object = None

    @property
    def moment(self) -> tuple[int, int, int] | None:
        game = self.table.get("game")
        return (game["number"], game["deal"], game["turn"]) if game else None

    def connect(self) -> connect:
        url = f"ws://127.0.0.1:{self.server.port}/t/{self.code}/socket"
        return connect(url, additional_headers=self.cookie, proxy=None, ping_interval=None, max_queue=None)

    async def play(self) -> None:
        while True:
            with suppress(OSError, ConnectionClosed, InvalidHandshake):
                async with self.connect() as socket:
                    await self.stay(socket)
            self.table = {}
            await asyncio.sleep(0.1)

    async def stay(self, socket: ClientConnection) -> None:
        self.hear(json.loads(await socket.recv()))
        if self.unanswered:
            self.tally.counts["resent_moves"] += 1
            self.tally.counts["resent_though_stored"] += self.you["counter"] >= self.unanswered.counter
            await socket.send(self.move_message(self.unanswered))
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(self.rng.uniform(0.005, 0.08)):
                    while True:
                        self.hear(json.loads(await socket.recv()))
            if not self.unanswered and (message := self.next_message()):
                await socket.send(message)

    def hear(self, message: dict[str, Any]) -> None:
        self.you = message.get("you", self.you)
        if message["type"] == "table":
            self.table = message["table"]
            for event in message["events"]:
                if event["kind"] == "reveal":
                    self.tally.reveals.add((self.code, self.table["game"]["number"], *event["cards"]))
        elif message["type"] == "picks":
            self.table["game"]["waiting_for"] = message["waiting_for"]
        elif message["type"] == "ok" and message["of"] == "move" and self.unanswered:
            self.tally.confirmed.add(self.unanswered)
        elif message["type"] == "error":
            # A stand-in may have moved first, and the game may have ended or begun meanwhile.
            self.tally.counts["errors"] += message["code"] not in ("late_move", "out_of_turn", "refused")
        if message.get("of") == "move":
            self.unanswered = None

    def next_message(self) -> str | None:
        game, seat = self.table["game"], self.you["seat"]
        if game["result"]:
            return (
                '{"type":"start"}' if self.table["host"] == self.you["id"] and self.tally.rematches else None
            )
        if self.table["players"][seat]["stand_in"] and seat not in game["waiting_for"]:
            return json.dumps({"type": "stand_in", "person": self.you["id"], "on": False})
        asked = (game["number"], game["deal"], game["turn"], game["decision"])
        if seat not in game["waiting_for"] or asked == self.considered:
            return None
        choices = self.you["play"]["choices"]
        if game["decision"] == "play" and len(choices) == 1:  # a last card plays itself
            return None
        self.considered = asked
        if self.dozes and self.rng.random() < 0.25:
            return None
        self.counter += 1
        self.unanswered = Sent(self.code, seat, *asked, self.rng.choice(choices), self.counter)
        return self.move_message(self.unanswered)

    @staticmethod
    def move_message(move: Sent) -> str:
        return json.dumps({"type": "move", **dict(zip(move._fields[1:], move[1:], strict=True))})


async def new_table(server: Server, tally: Tally, variant: str, clock: int) -> list[Player]:
    dozing = [bool(clock) and seat == PEOPLE - 1 for seat in range(PEOPLE)]
    players = [Player(server, tally, Random(server.rng.random()), dozes) for dozes in dozing]
    host = players[0]
    address = f"http://127.0.0.1:{server.port}/"
    async with httpx.AsyncClient(base_url=address, trust_env=False, verify=False, timeout=PATIENCE) as http:
        for player in players:
            form = "host" if player is host else f"t/{host.code}"
            answer = await http.post(form, data={"name": "Player"}, headers=player.cookie)
            player.code = answer.headers["location"].rpartition("/")[2]
    settings = {"type": "configure", "variant": variant, "options": {"deals": 2}, "clock": clock}
    async with host.connect() as socket:
        for request in (settings, *[{"type": "add_bot"}] * BOTS, {"type": "start"}):
            await socket.send(json.dumps(request))
            while (message := json.loads(await socket.recv()))["type"] != "ok":
                if message["type"] == "error":
                    raise RuntimeError(message["text"])
    return players


async def stalled(hosts: list[Player], going: Callable[[Player], object]) -> int:
    """How many tables do not come to meet a condition."""
    until = time.monotonic() + PATIENCE
    while (hosts := [h for h in hosts if not (h.moment and going(h))]) and time.monotonic() < until:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    return len(hosts)


async def play(database: Path, kills: int, seed: int) -> Tally:
    rng, tally = Random(seed), Tally()
    server = Server(database, rng)
    await server.start()
    try:
        tables = [await new_table(server, tally, variant, clock) for variant in GAMES for clock in (0, 5)]
        hosts = [players[0] for players in tables]
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(player.play()) for players in tables for player in players]
            while tally.counts["kills"] < kills:
                found: dict[Player, object] = {}

                def moved_on(host: Player, found: dict[Player, object] = found) -> bool:
                    return found.setdefault(host, host.moment) != host.moment

                if stuck := await stalled(hosts, moved_on):
                    tally.counts["stalled_tables"] += stuck
                    break
                await asyncio.sleep(rng.random())
                await server.kill()
                tally.counts["kills"] += 1
                await server.start()
            tally.rematches = False
            tally.counts["stalled_tables"] += await stalled(hosts, lambda host: host.table["game"]["result"])
            with suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE):
                    while any(p.unanswered for players in tables for p in players):  # noqa: ASYNC110
                        await asyncio.sleep(0.01)
            tally.counts["errors"] += sum(bool(p.unanswered) for players in tables for p in players)
            for task in tasks:
                task.cancel()
    finally:
        await server.kill()
    tally.counts["errors"] += server.errors.read_text().count("Traceback")
    return tally


def audit(database: Path, tally: Tally) -> dict[str, int]:
    """Replay every log, and compare it with what was confirmed and shown."""
    with closing(sqlite3.connect(database)) as connection:
        rows = connection.execute(
            "SELECT table_code, at, body FROM entries ORDER BY table_code, number"
        ).fetchall()
        damaged = connection.execute("PRAGMA integrity_check").fetchall() != [("ok",)]
    counts, tables = tally.counts + Counter(errors=damaged), dict[str, Table]()
    stored, reveals = set[Sent](), set[tuple[Any, ...]]()
    for code, at, body in rows:
        before = tables.get(code, Table(code))
        entry, tables[code], events = log.apply(before, Entry.decode(json.loads(body)), at)
        reveals |= {(code, before.games, *event.cards) for event in events if isinstance(event, Revealed)}
        counts["games_finished"] += any(isinstance(event, GameEnded) for event in events)
        if isinstance(entry, StoodIn):
            counts["time_outs"] += entry.reason == "clock"
            counts["doubled_moves"] += before.people[entry.person].stand_in
        elif isinstance(entry, Moved) and before.game and before.moment:
            # Only a player may replace a pick, and then only with a new counter.
            counts["doubled_moves"] += entry.seat not in before.game.waiting_for and entry.by != "player"
            counts["bot_moves"] += entry.by == "bot"
            if entry.counter:
                move = Sent(code, entry.seat, *before.moment, entry.kind, entry.value, entry.counter)
                counts["doubled_moves"] += entry.counter <= before.sitting(entry.seat).counter
                stored.add(move)
    counts["tables"], counts["confirmed_moves"] = len(tables), len(tally.confirmed)
    counts["lost_moves"] = len(tally.confirmed - stored)
    counts["unasked_moves"] = len(stored - tally.confirmed)
    counts["changed_reveals"] = len(tally.reveals - reveals)
    played = ("kills", "tables", "games_finished", "confirmed_moves", "bot_moves", "time_outs")
    return {name: counts[name] for name in (*played, "resent_moves", "resent_though_stored", *FAULTS)}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.kills < 1:
        parser.error("--kills is 1 or more")
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder) / "kills.db"
        report = audit(database, asyncio.run(play(database, args.kills, args.seed)))
    print("\n".join(f"{name:22}{value}" for name, value in report.items()))
    sys.exit(any(report[name] for name in FAULTS))


if __name__ == "__main__":
    main()
