"""`play --bot` with a bot of your own: against you, and for you at a real server's table."""

import asyncio
import json
import signal
import sqlite3
import sys
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from random import Random
from threading import Thread

import pytest
from support.client import Client, Refusal, play_on
from support.server import Server
from terminals import piped

from bullheads import read_record
from bullheads.screens.whole_view import DEALS_AT_ONCE
from bullheads.tables.state import log
from bullheads.tables.state.entries import Entry
from bullheads.tables.state.table import Table
from bullheads.terminal import server as links
from bullheads.terminal.guest import Guest
from bullheads.terminal.hosted import HostedSeat
from bullheads.terminal.named_bots import NamedBots
from bullheads.terminal.recorder import Recorder

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
slow = pytest.mark.slow

FUSSY = """\
import os, time
class Fussy:
    def choose(self, view):
        print("thinking")
        if view.turn == 2 and os.path.exists("fault"):
            return eval(open("fault").read())
        return view.choices[-1]
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("guests") / "tables.db") as running:
        yield running


@pytest.fixture
def host(server):
    Path("fussy.py").write_text(FUSSY)
    with Client(server.url, "Ann").host() as client:
        client.ask("configure", options={"deals": 1, "hand_size": 4})
        client.link = f"{server.url}t/{client.code}"
        yield client


class Spy(NamedBots):
    def __init__(self):
        super().__init__("random", 1)
        self.views, self.rng = [], Random(1)

    async def choose(self, place, view, runner):
        self.views.append(view)
        return self.rng.choice(view.legal_moves)


@contextmanager
def spying(link):
    """A guest in a thread of this process."""
    (table := links.Server(link, "en")).join_as_bot("Spy")
    spy, seat, loop = Spy(), HostedSeat(table, Recorder(None)), asyncio.new_event_loop()
    tasks = [loop.create_task(Guest(seat, spy).run()), loop.create_task(seat.run())]
    (thread := Thread(target=loop.run_until_complete, args=[asyncio.wait(tasks)])).start()
    try:
        yield spy
    finally:
        for task in reversed(tasks):
            loop.call_soon_threadsafe(task.cancel)
        thread.join()
        loop.close()
    assert all(task.cancelled() for task in tasks)


def guest_of(host):
    return next((each for each in host.table["players"] if each.get("guest")), {})


def play_any_game(host, until):
    rng = Random(1)
    while not until():
        if host.seat not in host.game["waiting_for"]:
            host.read()
            continue
        choice = rng.choice(host.play["moves"])
        with suppress(Refusal):  # the guest's open move may have come between
            host.ask("move", **host.new_move(choice["value"] or 0, choice["kind"]), on=choice["on"])


def views_at(server, code, seat):
    """All that the seat has had, by the server's own log."""
    with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as database:
        rows = database.execute("SELECT body FROM entries WHERE table_code = ? ORDER BY number", [code])
        table = Table(code)
        for (body,) in rows.fetchall():
            table = log.apply(table, Entry.decode(json.loads(body)), 0).table
            if table.game and seat in table.game.waiting_for:
                yield table.game.view(seat)


@slow
@pytest.mark.parametrize(
    "variant", ["classic", "take-a-number", "eleven", "hornochsen", "bullenparty", "tanz"]
)
def test_it_gets_its_seats_own_view_in_every_game(server, variant):
    with Client(server.url, "Ann", scene=True).host() as host:
        host.ask("configure", variant=variant, options={} if variant == "tanz" else {"deals": 2})
        with spying(f"{server.url}t/{host.code}") as spy:
            host.until(lambda: guest_of(host).get("here"))
            host.ask("start")
            play_any_game(
                host, lambda: host.game["result"] or (host.game["deal"] > 1 and spy.views[-1].earlier)
            )
    real = list(views_at(server, host.code, 1))
    assert len(spy.views) > 5 and all(view in real for view in spy.views)
    assert spy.views[-1].earlier or variant == "tanz"


@slow
def test_it_catches_up_on_a_long_game_and_starts_a_rematch_afresh(server, host):
    deals = DEALS_AT_ONCE + 3
    host.ask("configure", options={"deals": deals, "hand_size": 3})
    links.Server(host.link, "en").join_as_bot("Spy")
    host.ask("start")
    play_on([host], until=lambda: host.game["deal"] == deals - 1)
    with spying(host.link) as spy:
        host.until(lambda: not guest_of(host)["stand_in"])
        play_on([host])
        last = spy.views[-1]
        host.ask("start")
        host.until(lambda: host.game["waiting_for"] == [0])
    assert last in views_at(server, host.code, 1) and last.deal_number == deals
    assert spy.views[-1].deal_number == 1


def test_only_a_seat_gets_a_view(server, host):
    assert host.refused("view").text == "No game is being played."
    host.ask("add_bot")
    host.ask("start")
    assert host.ask("view")["view"]["hand"] == host.hand
    assert host.refused("view", known=-1).code == "refused"
    with Client(server.url, "Fan").join(host.code) as fan, Client(server.url, token=host.token) as tv:
        assert fan.refused("view").code == tv.connect(host.code, tv=True).refused("view").code == "refused"


@slow
def test_it_waits_for_a_rematch_survives_a_restart_and_leaves_on_ctrl_c(server, host):
    host.ask("add_bot")
    host.ask("start")
    with piped("--join", host.link, "--bot", "fussy.py", "--record", "game.json") as owner:
        owner.read_to("waits for one in the next")
        play_on([host])
        host.ask("start")
        host.until(lambda: host.game["waiting_for"] == [0])
        assert guest_of(host) | {"bot": "Guest", "avatar": "robot", "name": "fussy (bot)"} == guest_of(host)
        server.kill()
        owner.read_to("Connection lost")
        server.start()
        play_on([host.connect()])
        owner.read_to(r"^\d\. fussy \(bot\): ")
        owner.process.send_signal(signal.SIGINT)
        assert owner.end() == 130 and "Traceback" not in owner.heard
    assert guest_of(host.sync())["gone"]
    game = read_record(Path("game-2.json"))
    (dealt, moves), *_ = game.history
    assert game.players[2] == "fussy (bot)" and not any(move.stand_in for move in moves)
    assert [m.value for m in moves if (m.seat, m.kind) == (2, "play")] == sorted(dealt.hands[2], reverse=True)


@slow
@pytest.mark.parametrize(
    ("fault", "cause"),
    [("1 / 0", "ZeroDivisionError"), ("time.sleep(100)", "no answer within 1 s"), ("105", "105 is illegal")],
)
def test_after_a_fault_a_stand_in_plays_and_the_same_command_brings_it_back(host, fault, cause):
    Path("fault").write_text(fault)
    command = ("--join", host.link, "--bot", "fussy.py", "--move-seconds", 1 if "sleep" in fault else 10)
    host.ask("configure", options={"deals": 2, "hand_size": 4}, stand_ins=False)
    with piped(*command) as owner:
        host.until(lambda: guest_of(host).get("here"))
        host.ask("start")
        play_on([host], until=lambda: host.game["deal"] == 2)
        assert owner.end() == 2
    assert all(words in owner.heard for words in (cause, "The position was", "A stand-in plays its seat"))
    assert "A bot is standing in for fussy (bot)." in host.notices
    if fault == "105":
        Path("fault").unlink()
        with piped(*command) as owner:
            host.until(lambda: not guest_of(host)["stand_in"])
            host.ask("remove", person=guest_of(host)["id"])
            assert owner.end() == 2 and "no longer at the table" in owner.heard


@slow
def test_a_built_in_bot_can_be_a_guest_and_is_not_waited_for_once_it_is_killed(tmp_path):
    with Server(tmp_path / "fast.db", speed=5) as fast, Client(fast.url, "Ann").host() as host:
        host.ask("configure", options={"deals": 2, "hand_size": 3}, stand_ins=False)
        with piped("--join", f"{fast.url}t/{host.code}", "--bot", "casual", "--name", "Moo") as owner:
            host.until(lambda: guest_of(host).get("here"))
            host.ask("start")
            play_on([host], until=lambda: host.game["deal"] == 2)
            owner.read_to(r"^\d\. Moo \(bot\): ")
        play_on([host])
        assert "Moo (bot) is away. A bot is standing in." in host.notices


@slow
def test_a_bot_that_cannot_play_takes_no_seat(run, host):
    def refusal(*flags, link=host.link):
        status, _, errors = run("play", "--join", link, "--bot", *flags)
        assert status == 2
        return errors

    assert "There is no bot 'clever'" in refusal("clever")
    assert "no file absent.py" in refusal("absent.py")
    assert "cannot be started" in refusal("exec:./absent")
    assert "not both" in refusal("casual", "--watch")
    assert "seat link is for a person" in refusal("casual", link=f"{host.link}/seat#secret")
    assert host.sync().names == ["Ann"]
    for number in range(9):
        links.Server(host.link, "en").join_as_bot(f"Bot {number}")
    assert "This table is full" in refusal("casual")


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("Expert:20ms", "expert:20ms"),
        ("/home/ann/bots/close_fit.py", "close_fit"),
        ("bots.mine:Outer.Clever", "Clever"),
        ("exec:/usr/bin/python3.12 -u --key=a.b /home/ann/my_bot.py", "my_bot"),
        ("exec:./engine --depth 1.5", "engine"),
    ],
)
def test_the_table_is_told_no_path(name, title):
    assert NamedBots(name, 1).title == title


@slow
def test_you_can_play_against_it():
    Path("fussy.py").write_text(FUSSY)
    flags = ("--bot", "fussy.py", "--players", 3, "--option", "deals=1", "--option", "hand_size=4")
    with piped(*flags, "--record", "game.json") as player:
        while player.answer():
            pass
        assert player.end() == 0 and "fussy 2 (bot) (Guest bot)" in player.heard
    dealt, moves = read_record(Path("game.json")).history[0]
    assert not any(move.stand_in for move in moves)
    assert [m.value for m in moves if (m.seat, m.kind) == (2, "play")] == sorted(dealt.hands[2], reverse=True)
    Path("fault").write_text("1 / 0")
    with piped(*flags) as player:
        with pytest.raises(AssertionError, match="ZeroDivisionError"):
            while player.answer():
                pass
        assert player.end() == 2 and "The record is in" in player.heard
