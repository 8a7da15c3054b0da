import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright
from support.browser import Device, launch, play_to_the_end
from support.client import Client, play_on
from support.nginx import nginx
from support.programs import free_port
from support.server import Server
from terminals import LAYING, on_screen, piped, shows, text, until

from bullheads import BullheadsError
from bullheads.formats.record_file import read_record
from bullheads.terminal import server as links
from bullheads.terminal.hosted import HostedSeat
from bullheads.terminal.recorder import Recorder

MARKUP = "[b]Al[/b] [@click=x]"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("joining") / "tables.db", speed=5) as running:
        yield running


@pytest.fixture
def host(server):
    with Client(server.url, MARKUP).host() as client:
        client.ask("configure", options={"deals": 1, "hand_size": 3})
        client.link = f"{server.url}t/{client.code}"
        yield client


@pytest.mark.parametrize(
    ("link", "socket"),
    [
        ("https://127.0.0.1/games/t/bcdfgh/?language=de", "wss://127.0.0.1/games/t/BCDFGH/socket"),
        ("<http://127.0.0.1/t/BCDFGH>.", "ws://127.0.0.1/t/BCDFGH/socket"),
        (" 192.168.1.5:6066/t/BCDFGH", "ws://192.168.1.5:6066/t/BCDFGH/socket"),
        ("http://[::1]:6066/t/BCDFGH/seat#secret", "ws://[::1]:6066/t/BCDFGH/socket"),
    ],
)
def test_a_link_names_its_socket_and_a_near_one_needs_no_proxy(link, socket):
    found = links.Server(link, "en")
    assert (found.socket_url, found.direct) == (f"{socket}?scene", True)


@pytest.mark.slow
def test_the_screen_keeps_its_seat_through_a_restart_and_shows_chat_as_text(server, host, monkeypatch):
    for name in ("http_proxy", "ws_proxy"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{free_port()}")
    monkeypatch.setenv("no_proxy", "")

    async def run():
        table = links.Server(host.link, "en")
        table.join("Tess")
        async with on_screen(HostedSeat(table, Recorder(None))) as pilot:
            await shows(pilot, f"Waiting for {MARKUP} to start.")
            host.ask("say", text="[red]moo[/]")
            await pilot.press("t", *"quick", "enter")
            await shows(pilot, f"<{MARKUP}> [red]moo[/] │ │ <Tess> quick")
            await pilot.press("escape")
            host.ask("start")
            await shows(pilot, "Pick a card.")
            await pilot.press("c")
            await shows(pilot, "The coach is off at this table.")
            host.ask("stand_in", person=pilot.app.state.you["id"], on=True)
            await shows(pilot, "A bot is playing for you.")
            await pilot.press("b")
            await shows(pilot, "Tess is back.")
            server.kill()
            await shows(pilot, "Connection lost.")
            await pilot.press("end", "enter")
            server.start()
            state = pilot.app.state
            await until(lambda: not state.unconfirmed and state.play["pick"] == state.play["hand"][-1])

    asyncio.run(run())


def host_a_game(host, player, watcher, typed):
    """The host leaves the table to the player, who types this and then plays to the end."""
    host.ask("hand_over", person=host.table["players"][1]["id"])
    host.ask("remove", person=host.id)
    player.read_to("You are the host")
    player.type(typed)
    while player.answer():
        pass
    watcher.read_to("Game over")
    assert player.end() == 0


@pytest.mark.slow
def test_running_the_command_again_keeps_the_seat_and_the_host_can_start(host):
    with piped("--join", host.link, "--name", "Tess") as player:
        player.read_to("Waiting for")
        assert player.end() == 0
    with piped("--join", host.link) as player, piped("--join", host.link, "--watch") as watcher:
        player.read_to(r"Tess \(you\)")
        watcher.read_to("Waiting for")
        host.sync()
        assert host.names == [MARKUP, "Tess"]
        host_a_game(host, player, watcher, "bot\nstart")
    assert read_record(player.heard.rpartition("The record is in ")[2].strip()).finished


@pytest.mark.slow
@pytest.mark.parametrize("variant", LAYING)
def test_a_laid_out_turn_outlasts_other_news_but_not_a_stand_in(host, variant):
    async def run():
        table, rng = links.Server(host.link, "en"), Random(1)
        table.join("Tess")
        host.ask("configure", variant=variant, options={"deals": 5})
        host.ask("start")
        host.ask("stand_in", person=host.id, on=True)
        async with on_screen(HostedSeat(table, Recorder(None))) as pilot:
            state = pilot.app.state
            while await until(lambda: state.asked) or not state.laid:
                pilot.app.seat.send(state.move(rng.choice(state.choices)))
            laid = state.laid
            host.ask("lock", on=True)
            await until(lambda: state.laid is not laid)
            assert state.laid.choices == laid.choices
            host.ask("stand_in", person=state.person, on=True)
            await until(lambda: not state.laid)

    asyncio.run(run())


@pytest.mark.slow
def test_a_game_of_turns_is_played_and_watched_over_the_socket(host):
    host.ask("configure", variant="eleven", options={"deals": 1})
    with piped("--join", host.link, "--name", "Tess") as player, piped("--join", host.link, "--watch") as fan:
        player.read_to("Waiting for")
        fan.read_to("Waiting for")
        host.sync()
        host_a_game(host, player, fan, "bot clever\nbot\nstart")
    assert "There is no bot 'clever'. Choose from: random," in player.heard
    assert "You play" in player.heard and "Tess plays" in fan.heard and "Your hand" not in fan.heard
    assert read_record(player.heard.rpartition("The record is in ")[2].strip()).finished


@pytest.mark.slow
def test_a_seat_link_that_was_used_here_brings_the_seat_back(server, host):
    secret = host.ask("seat_link", person=host.id)["link"].partition("#")[2]
    links.Server(f"{host.link}/seat#{secret}", "en").join(None)
    with piped("--join", f"{host.link}/seat#{secret}") as player:
        player.read_to("You are the host")
        assert player.end() == 0


@pytest.mark.slow
def test_a_refusal_to_join_names_its_cause(server, host):
    host.ask("lock", on=True)
    nowhere = f"http://127.0.0.1:{free_port()}/t/BCDFGH"
    for link, cause in ((f"{server.url}t/BCDFGH", "code"), (nowhere, "Cannot reach")):
        with pytest.raises(BullheadsError, match=cause):
            links.Server(link, "en").join("Tess")
    with piped("--join", host.link) as player:
        assert player.end() == 2
    assert "locked" in player.heard and player.heard.count("\n") == 1


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (json.dumps({"code": "refused", "text": "No <room> & no seat."}), "BCDFGH: No <room> & no seat."),
        ('<p role="alert">Blocked</p>', "answered with status 403"),
        ("[]", "answered with status 403"),
    ],
)
def test_it_gives_its_own_name_and_takes_refusals_as_json(body, cause):
    asked = {}

    class Refuser(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.update(self.headers)
            self.send_response(403)
            self.end_headers()
            self.wfile.write(body.encode())

    with HTTPServer(("127.0.0.1", 0), Refuser) as refuser, ThreadPoolExecutor(1) as thread:
        thread.submit(refuser.handle_request)
        with pytest.raises(BullheadsError, match=cause):
            links.Server(f"http://127.0.0.1:{refuser.server_port}/t/BCDFGH", "en").look()
    assert asked["User-Agent"].startswith("bullheads/") and asked["Accept"] == "application/json"


@pytest.mark.slow
def test_a_table_that_counts_down_shows_what_each_deal_took_off(host):
    host.ask("configure", options={"target": 3, "hand_size": 5}, count_down=True)
    host.ask("add_bot")
    host.ask("start")
    play_on([host])
    bulls = max(host.sheet[-1])

    async def run():
        async with on_screen(HostedSeat(links.Server(host.link, "en"), Recorder(None))) as pilot:
            await shows(pilot, "Game over")
            assert bulls and f"−{bulls}" in text(pilot).split()

    asyncio.run(run())


@asynccontextmanager
async def online(seat):
    """Connected until the block ends, and told how the table stands."""
    running = asyncio.create_task(seat.run())
    while (await seat.inbox.get())["type"] != "table":
        pass
    yield
    running.cancel()
    await asyncio.wait([running])
    while not seat.inbox.empty():
        seat.inbox.get_nowait()


@pytest.mark.slow
@pytest.mark.parametrize(("deals_seen", "then"), [(1, "start"), (0, "start"), (1, "lobby")])
def test_a_game_that_ends_while_offline_is_saved_whole(host, deals_seen, then):
    host.ask("configure", options={"deals": 2, "hand_size": 3})
    table = links.Server(host.link, "en")
    table.join("Tess")
    seat = HostedSeat(table, Recorder("game.json"))

    async def run():
        async with online(seat):
            host.ask("start")
            host.ask("stand_in", person=host.table["players"][1]["id"], on=True)
            play_on([host], until=lambda: len(host.sheet) == deals_seen)
        async with online(seat):
            await until(lambda: len(seat.recorder.paths) == deals_seen)
        play_on([host])
        host.ask(then)
        async with online(seat):
            pass

    asyncio.run(run())
    seat.finish()
    (game,) = map(read_record, seat.recorder.paths)
    assert game.finished and len(game.deal_scores) == 2
    first_turn = [move for move in game.history[1].moves if move.kind == "play"][:2]
    assert [(move.seat, move.stand_in) for move in first_turn] == [(0, False), (1, True)]


@pytest.mark.slow
def test_a_terminal_and_a_browser_play_a_game_and_its_rematch(server):
    with sync_playwright() as playwright, launch(playwright.chromium) as chromium:
        ann = Device(chromium, server.url)
        code = ann.host("Ann")
        token = next(c["value"] for c in ann.context.cookies() if c["name"] == "bullheads_token")
        with Client(server.url, token=token).connect(code) as same_person:
            same_person.ask("configure", options={"deals": 1, "hand_size": 3})
        with piped("--join", f"{server.url}t/{code}", "--name", "Tess", "--record", "game.json") as tess:
            tess.type("say good luck")
            expect(ann.text("good luck")).to_be_visible()
            with ThreadPoolExecutor(1) as thread:
                for button in ("Start", "Rematch"):
                    ann.press(button)
                    expect(ann.heading("Game over")).to_be_hidden()
                    playing = thread.submit(lambda: list(iter(tess.answer, False)))
                    play_to_the_end(ann)
                    playing.result()
            assert tess.end() == 0
        assert not ann.close()
    games = [read_record(Path(name)) for name in ("game.json", "game-2.json")]
    assert [(game.finished, game.players) for game in games] == [(True, ("Ann", "Tess"))] * 2


@pytest.mark.slow
def test_a_table_is_joined_by_https_under_a_sub_path(tmp_path, monkeypatch):
    port = free_port()
    url = f"https://localhost:{port}/cards/"
    with (
        Server(tmp_path / "tables.db", public_url=url) as server,
        nginx(tmp_path, "localhost", port, server.port),
        Client(server.url, "Ann").host() as ann,
    ):
        with pytest.raises(BullheadsError, match="certificate"):
            links.Server(f"{url}t/{ann.code}", "en").join(None)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
        with piped("--join", f"{url}t/{ann.code}") as player:
            player.read_to("Waiting for Ann to start.")
