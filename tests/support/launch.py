"""`bullheads serve` for tests: seeded shuffles and bots, and a clock that can run fast."""

import argparse
import asyncio
import time
from random import Random

from bullheads.games import GAMES
from bullheads.tables.bots.thinking import BotRunner
from bullheads.tables.runtime import workers
from bullheads.tables.state import log
from bullheads.tables.state.pace import Clock
from bullheads.web import app, limits, server


class FastClock(Clock):
    """Servers that are given the same epoch and speed agree on the time."""

    def __init__(self, epoch, speed):
        self.epoch, self.speed = epoch, speed

    def now(self):
        return self.epoch + (time.time() - self.epoch) * self.speed

    def until(self, moment):
        return (moment - self.now()) / self.speed


class LazyBotRunner(BotRunner):
    """Few tests seat a bot that searches, so its process starts with its first move."""

    def warm_up(self):
        pass


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    for name in ("--host", "--database", "--public-url"):
        parser.add_argument(name)
    for name in ("--port", "--seed"):
        parser.add_argument(name, type=int)
    for name in ("--epoch", "--speed", "--request-seconds"):
        parser.add_argument(name, type=float)
    parser.add_argument("--no-felts", action="store_true")
    args = parser.parse_args()
    for game in GAMES if args.no_felts else ():
        del type(game).felt
    rng = Random(args.seed)
    log.SystemRandom = lambda: rng
    limits.REQUEST_SECONDS = args.request_seconds or 120  # a busy machine must not cut a test off
    app.compile_templates = lambda: asyncio.sleep(0)  # most tests need few of them
    workers.NICENESS = 0  # or other tests would leave them no time
    server.run(
        args.host,
        args.port,
        args.database,
        args.public_url,
        on_ready=lambda site: print(site.port, flush=True),
        clock=FastClock(args.epoch, args.speed),
        runner=LazyBotRunner(args.seed),
    )
