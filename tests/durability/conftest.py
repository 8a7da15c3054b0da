from contextlib import ExitStack

import pytest
from support.client import Client
from support.postgres import Postgres
from support.rigging import rig
from support.server import Server


@pytest.fixture(scope="session")
def cluster():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture
def postgres(cluster):
    """Running, even if the test before left it stopped."""
    return cluster.start()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/games.db"
    return request.getfixturevalue("postgres").new_database()


class Scene:
    """Servers and clients that end with the test."""

    def __init__(self, stack):
        self.keep = stack.enter_context

    def server(self, database, **options):
        return self.keep(Server(database, **options))

    def client(self, server, name="", **options):
        return self.keep(Client(server.url, name, **options))

    def rigged(self, servers, record, **options):
        """The people at a table where the record stops, each on the next of these servers."""
        code, tokens = rig(servers[0].database, record, **options)
        people = [(name, token) for name, token in zip(record["players"], tokens, strict=True) if token]
        seated = zip(servers, people, strict=True)
        return [self.client(server, name, token=token).connect(code) for server, (name, token) in seated]


@pytest.fixture
def scene():
    with ExitStack() as stack:
        yield Scene(stack)
