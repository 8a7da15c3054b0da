"""Tables without a server, on a real SQLite file, with a store, a clock and bots that wait for their cue."""

import asyncio
import inspect
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.rigging import rig

from bullheads import make_bot
from bullheads.storage.database import open_database
from bullheads.storage.store import Store
from bullheads.tables.runtime.hall import Hall
from bullheads.tables.state.pace import Clock
from bullheads.tables.state.play import MakeMove
from bullheads.tables.tokens import key_of


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Run an async test. Playwright keeps a loop running in the main thread, so use another."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, asyncio.wait_for(test(**arguments), 60)).result()
    return True


class Gate:
    """Lets all through, until it is shut."""

    def __init__(self):
        self.reached, self._open = asyncio.Event(), asyncio.Event()
        self._open.set()

    def shut(self):
        self._open.clear()
        self.reached.clear()

    def open(self):
        self._open.set()

    async def passed(self):
        self.reached.set()
        await self._open.wait()


class GatedStore(Store):
    def __init__(self, engine):
        super().__init__(engine)
        self.gate, self.failure = Gate(), None

    async def write(self, work, order=""):
        await self.gate.passed()
        if self.failure:
            raise self.failure
        return await super().write(work, order)


class StoppedClock(Clock):
    def __init__(self):
        self.time = float(int(time.time()))

    def now(self):
        return self.time


class Screen:
    """A viewer that keeps all its news."""

    def __init__(self, key=None):
        self.key, self.news, self.dropped = key, [], False

    def show(self, news):
        self.news.append(news)

    def drop(self):
        self.dropped = True


class Stage:
    def __init__(self, database):
        self.database = database
        self.store, self.clock, self.bots = GatedStore(open_database(database)), StoppedClock(), Gate()
        self.hall = self.new_hall()
        self.room, self.screens = None, []

    def new_hall(self, **options):
        return Hall(self.store, self.clock, self._think, **options)

    async def _think(self, level, view):
        await self.bots.passed()
        return make_bot(level, seed=1).choose(view)

    async def set(self, record, **options):
        """Open a table where the record stops, with a screen for each of its people."""
        code, tokens = rig(self.database, record, **options)
        self.room = await self.hall.find(code)
        self.screens = [token and self.watch(key_of(token)) for token in tokens]
        return [screen for screen in self.screens if screen]

    def watch(self, key=None):
        self.room.enter(screen := Screen(key))
        return screen

    @property
    def table(self):
        return self.room.table

    @property
    def stand_ins(self):
        return [self.table.people[id].name for id in self.table.seats if self.table.people[id].stand_in]

    def move(self, seat, value, kind=None, **more):
        """Start a move that is made from the table as it is now."""
        person, kind = self.table.sitting(seat), kind or self.table.game.decision
        move = MakeMove(seat, *self.table.moment, kind, person.counter + 1, value, **more)
        return asyncio.ensure_future(self.room.submit(move, person.key))

    async def settle(self):
        """Wait for all that the table has begun by itself."""
        while self.room._running:
            await asyncio.wait(self.room._running.values())

    async def wait(self, seconds):
        """Move the clock on, and do what the room's timer would."""
        self.clock.time += seconds
        self.room._schedule()
        await self.settle()


@pytest.fixture
def stage(tmp_path):
    stage = Stage(f"sqlite:///{tmp_path}/games.db")
    yield stage
    stage.store.engine.dispose()
