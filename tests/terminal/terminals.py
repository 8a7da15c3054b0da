"""The two views, driven as a player would."""

import asyncio
import re
import subprocess
import sys
import time
from contextlib import asynccontextmanager, contextmanager, suppress

from bullheads.engine.variants import VARIANTS
from bullheads.terminal.app import TableApp
from bullheads.terminal.local import LocalSeat
from bullheads.terminal.named_bots import NamedBots
from bullheads.terminal.recorder import Recorder
from bullheads.text import Text

PLAY = [sys.executable, "-m", "bullheads", "play"]
LAYING = [name for name, variant in VARIANTS.items() if any(kind.laid for kind in variant.moves.values())]


def local(variant="classic", players=4, *, language="en", bot=None, folder=None, **options):
    bots = bot and NamedBots(bot, 1)
    return LocalSeat(
        Recorder(folder), language, variant=variant, players=players, options=options, bots=bots, seed=1
    )


@asynccontextmanager
async def on_screen(seat, size=(80, 24), pace=0):
    running = asyncio.create_task(seat.run())
    try:
        async with TableApp(seat, pace).run_test(size=size) as pilot:
            await until(lambda: pilot.app.state.known and text(pilot).strip())
            yield pilot
    finally:
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running


def text(pilot):
    """What is really on the screen, after any cropping."""
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())


async def until(condition, seconds=30):
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end, "That never came about."
        await asyncio.sleep(0.005)


async def shows(pilot, words, seconds=30):
    await until(lambda: words in " ".join(text(pilot).split()), seconds)


async def settled(pilot):
    """Until there is a move to make or a result, and nobody else is about to change the screen."""
    state = pilot.app.state
    await until(lambda: (state.asked and len(state.game["waiting_for"]) == 1) or state.game["result"])
    await pilot.pause()


def numbers(lines):
    return set(re.findall(r"[+x]?[0-9.]+", " ".join(lines)))


def nothing_is_cut_off(pilot):
    state, lines = pilot.app.state, text(pilot).splitlines()
    middle = [zone for zone in state.zones if zone.seat is None]
    seats_begin = next(line.index(f" {Text('Players')}") for line in lines if f" {Text('Players')}" in line)
    felt = [line[:seats_begin] for line in lines[1:13]]
    assert {str(card) for zone in middle for card in zone.cards} <= numbers(felt)
    assert set(map(str, state.hand)) <= numbers(lines[17:20])
    assert "…" not in "".join(felt + lines[20:])
    told = (zone.marks or zone.notes[:2] for zone in middle if zone.name)
    assert all(words in "".join(felt) for each in told for words in each)
    assert all(name in text(pilot) for name in state.names)
    assert state.play["prompt"] in " ".join(" ".join(lines[20:23]).split())
    assert " q " in lines[23]


@contextmanager
def piped(*flags):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([*PLAY, *map(str, flags)], text=True, bufsize=1, **pipes) as process:
        try:
            yield Talker(process)
        finally:
            process.kill()


class Talker:
    def __init__(self, process):
        self.process, self.heard = process, ""

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def read_to(self, pattern):
        for line in self.process.stdout:
            self.heard += line
            if found := re.search(pattern, line):
                return found
        raise AssertionError(self.heard)

    def answer(self):
        """Take the first choice. False once the game is over."""
        found = self.read_to(r"^Game over|^Cards on offer: +(\d+)|\. \(([^,/]+).*\)$")
        if choice := found[1] or found[2]:
            self.type(choice)
        return bool(choice)

    def end(self):
        self.process.stdin.close()
        self.heard += self.process.stdout.read()
        return self.process.wait()
