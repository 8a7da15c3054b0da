"""Deadlines and pushes of slow games, across restarts and on two servers."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from support.deals import position
from support.programs import eventually
from support.push_service import PushService
from support.rigging import rig
from support.server import Server
from support.stored import bodies, connected

from bullheads.storage import pushes
from bullheads.tables.state.pace import DAY
from bullheads.tables.tokens import key_of
from bullheads.text import Text

POSITION = position([20, 40, 60, 80], [[21], [41]])


def queued(database):
    with connected(database) as connection:
        return pushes.any_queued(connection)


@pytest.mark.slow
def test_deadlines_that_passed_while_all_servers_were_down_are_met_and_told_once(scene, database):
    first, service = scene.server(database), scene.keep(PushService())
    tables = [rig(database, POSITION, clock=DAY) for _ in range(25)]
    inboxes = [service.inbox() for _ in tables]
    for (_, tokens), inbox in zip(tables, inboxes, strict=True):
        inbox.subscribe(scene.client(first, token=tokens[0])).raise_for_status()
    first.kill()
    servers = [Server(database, ahead=3 * DAY) for _ in range(2 if database.startswith("postgresql") else 1)]
    with ThreadPoolExecutor() as threads:
        list(threads.map(scene.keep, servers))
    for (code, _), inbox in zip(tables, inboxes, strict=True):
        assert inbox.next()["path"] == f"t/{code}"
    eventually(lambda: not queued(database))
    for (code, _), inbox in zip(tables, inboxes, strict=True):
        assert [body["is"] for body in bodies(database, code)].count("ran_out") == 2
        assert inbox.arrived.empty()


@pytest.mark.slow
def test_a_push_that_a_killed_server_had_stored_is_sent_by_the_next_and_only_by_it(scene, database):
    server, inbox = scene.server(database), scene.keep(PushService()).inbox()
    inbox.subscribe(red := scene.client(server).host()).raise_for_status()
    for title in ("First", "Second"):
        server.kill()
        with connected(database) as connection:
            pushes.queue(connection, [key_of(red.token)], title, Text("Your move"), "")
        server.start()
        assert inbox.next()["title"] == title
    assert inbox.arrived.empty()
