import asyncio
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from support.browser import Device, launch, play_to_the_end
from support.client import Client
from support.nginx import nginx
from support.programs import free_port
from support.server import Server
from terminals import on_screen, piped, shows, until

from bullheads.rules.record_file import read_record
from bullheads.terminal import server as links
from bullheads.terminal.hosted import HostedSeat
from bullheads.terminal.recorder import Recorder

MARKUP = "[b]Al[/b] [@click=x]"


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "tables.db", speed=5) as running:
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
        (" 192.168.1.5:6066/t/BCDFGH", "ws://192.168.1.5:6066/t/BCDFGH/socket"),
        ("http://[::1]:6066/t/BCDFGH/seat#secret", "ws://[::1]:6066/t/BCDFGH/socket"),
    ],
)
def test_a_link_names_its_socket_and_a_near_one_needs_no_proxy(link, socket):
    found = links.Server(link, "en")
    assert (found.socket_url, found.direct) == (socket, True)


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
        host.ask("hand_over", person=host.table["players"][1]["id"])
        host.ask("remove", person=host.id)
        player.read_to("You are the host")
        player.type("bot\nstart")
        while player.answer():
            pass
        watcher.read_to("Game over")
        assert player.end() == 0
    assert read_record(player.heard.rpartition("The record is in ")[2].strip()).finished


@pytest.mark.slow
def test_a_seat_link_that_was_used_here_brings_the_seat_back(server, host):
    secret = host.ask("seat_link", person=host.id)["link"].partition("#")[2]
    for _ in range(2):
        with piped("--join", f"{host.link}/seat#{secret}") as player:
            player.read_to("You are the host")
            assert player.end() == 0


@pytest.mark.slow
def test_a_refusal_to_join_names_its_cause(server, host):
    host.ask("lock", on=True)
    nowhere = f"http://127.0.0.1:{free_port()}/t/BCDFGH"
    for link, cause in ((host.link, "locked"), (f"{server.url}t/BCDFGH", "code"), (nowhere, "Cannot reach")):
        with piped("--join", link) as player:
            assert player.end() == 2
        assert cause in player.heard and player.heard.count("\n") == 1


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
        with piped("--join", f"{url}t/{ann.code}") as doubter:
            assert doubter.end() == 2 and "certificate" in doubter.heard
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
        with piped("--join", f"{url}t/{ann.code}") as player:
            player.read_to("Waiting for Ann to start.")
