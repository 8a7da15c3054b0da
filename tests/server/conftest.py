import sqlite3
from contextlib import ExitStack, closing
from itertools import count

import pytest
from support.client import Client
from support.deals import NAMES
from support.rigging import rig
from support.server import Server

_HOUSEHOLDS = count(1)


class Venue:
    """One test's clients at a server. They share an address, and so limits, with no other test."""

    def __init__(self, server, stack):
        self.server = server
        self.address = f"2001:db8:{next(_HOUSEHOLDS):x}::1"  # only ever written in a header
        self._stack = stack

    def client(self, name="", **options):
        return self._stack.enter_context(
            Client(self.server.url, name, **{"address": self.address, **options})
        )

    def lobby(self, people):
        """The clients at a new table, its host first."""
        host = self.client(NAMES[0]).host()
        return synced([host, *(self.client(name).join(host.code) for name in NAMES[1:people])])

    def game(self, people, bots=0, **settings):
        players = self.lobby(people)
        players[0].ask("configure", **settings)
        for _ in range(bots):
            players[0].ask("add_bot")
        players[0].ask("start")
        return synced(players)

    def rigged(self, record, **options):
        """The clients at a table where the record stops."""
        code, tokens = rig(self.server.database, record, **options)
        seated = zip(record["players"], tokens, strict=True)
        return synced([self.client(name, token=token).connect(code) for name, token in seated if token])

    def log(self, code):
        """The table's entries as they are stored."""
        with closing(sqlite3.connect(self.server.database.removeprefix("sqlite:///"))) as database:
            rows = database.execute("SELECT body FROM entries WHERE table_code = ? ORDER BY number", [code])
            return [body for (body,) in rows]


def synced(clients):
    return [client.sync() for client in clients]


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "games.db") as server:
        yield server


@pytest.fixture
def visit():
    """Gives the `Venue` at a server, and fails the test if that server reports a fault meanwhile."""
    logged = {}
    with ExitStack() as stack:

        def visit(server):
            logged[server] = len(server.log)
            return Venue(server, stack)

        yield visit
    for server, before in logged.items():
        if server.process.poll() is None:
            assert "Traceback" not in server.log[before:]


@pytest.fixture
def venue(visit, shared_server):
    return visit(shared_server)
