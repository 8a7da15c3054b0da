"""`bullheads serve` for tests: seeded shuffles and bots, and a clock that can run fast."""

import argparse
import asyncio
import os
import re
import time
from random import Random

from bullheads.games import GAMES
from bullheads.tables.bots.thinking import BotRunner
from bullheads.tables.runtime import workers
from bullheads.tables.solo import daily
from bullheads.tables.state import log
from bullheads.tables.state.pace import DAY, Clock
from bullheads.web import app, guard, limits, push_services, rendering, server


class FastClock(Clock):
    """Servers that are given the same epoch and speed agree on the time."""

    def __init__(self, epoch, speed, ahead=0):
        self.epoch, self.speed, self.ahead = epoch, speed, ahead

    def now(self):
        return self.epoch + self.ahead + (time.time() - self.epoch) * self.speed

    def until(self, moment):
        return (moment - self.now()) / self.speed


class LazyBotRunner(BotRunner):
    """Few tests seat a bot that searches, so its process starts with its first move."""

    def warm_up(self):
        pass


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    for name in ("--host", "--database", "--public-url", "--code"):
        parser.add_argument(name)
    for name in ("--port", "--seed"):
        parser.add_argument(name, type=int)
    for name in ("--epoch", "--speed", "--ahead", "--request-seconds"):
        parser.add_argument(name, type=float)
    parser.add_argument("--no-felts", action="store_true")
    args = parser.parse_args()
    for game in GAMES if args.no_felts else ():
        del type(game).felt
    rng = Random(args.seed)
    log.SystemRandom = lambda: rng
    daily_rng = Random(f"daily {args.seed} {int(args.ahead or 0) // DAY}")  # a restart must not repeat a deal
    daily.SystemRandom = lambda: daily_rng
    limits.REQUEST_SECONDS = args.request_seconds or 120  # a busy machine must not cut a test off
    app.compile_templates = lambda: asyncio.sleep(0)  # most tests need few of them
    workers.NICENESS = 0  # or other tests would leave them no time
    # No test can reach a real push service.
    push_services.ENDPOINTS = re.compile(r"http://127\.0\.0\.1:\d+/stand-in/\w+")
    if delay := os.environ.get("PICKS_DELAY"):  # as if the server were full
        limits.BUSY_PAGES, limits.FULL_PAGES, limits.LONGEST_PICKS_DELAY = 0, 1, float(delay)
    if args.code:  # as after an upgrade
        guard.code_version = rendering.code_version = lambda: args.code
    server.run(
        args.host,
        args.port,
        args.database,
        args.public_url,
        on_ready=lambda site: print(site.port, flush=True),
        clock=FastClock(args.epoch, args.speed, args.ahead or 0),
        runner=LazyBotRunner(args.seed),
    )
