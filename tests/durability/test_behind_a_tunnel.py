"""A server that was started without `--public-url`, behind nginx playing the part of a tunnel on loopback."""

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright
from support.browser import LAN_NAME, Device, launch, play_to_the_end
from support.nginx import nginx, trust_flag
from support.programs import free_port
from support.server import Server

from bullheads.web import limits
from bullheads.web.qr import qr_image
from bullheads.web.site import Site

# As tunnels do, it passes on the whole `Host`, and adds the visitor's address to those that they claim.
AS_A_TUNNEL = {
    "location /cards/": "location /",
    "Host $host": "Host $http_host",
    "$remote_addr": "$proxy_add_x_forwarded_for",
}
HELP = "Are your friends somewhere else?"


@pytest.fixture(scope="module")
def tunnel(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("tunnel"), free_port()
    with Server(folder / "games.db") as server, nginx(folder, LAN_NAME, port, server.port, AS_A_TUNNEL):
        yield server, port, folder


@pytest.mark.slow
def test_a_friend_joins_by_the_tunnels_address_and_the_code(tunnel):
    server, port, folder = tunnel
    url = f"https://{LAN_NAME}:{port}/"
    with sync_playwright() as playwright, launch(playwright.chromium, trust_flag(folder)) as browser:
        ann, ben = Device(browser, server.url), Device(browser, url)
        code = ann.host("Ann")
        expect(ann.text(HELP)).to_be_visible()
        ben.go().box("Your name").fill("Ben")
        ben.box("Table code").fill(code)
        ben.press("Join")
        lobby, link = ben.connected().page.locator("#lobby"), f"{url}t/{code}"
        expect(lobby.locator("a.link")).to_have_attribute("href", link)
        drawn = lobby.locator("img.qr").evaluate("async (image) => (await fetch(image.src)).text()")
        assert drawn == qr_image(link).decode()
        expect(ben.page.locator("[property='og:url']")).to_have_attribute("content", link)
        expect(ben.page.get_by_text(HELP)).to_have_count(0)
        assert {cookie["secure"] for cookie in ben.context.cookies()} == {True}

        ann.open_options()
        ann.page.get_by_label("The game ends").select_option("deals")
        ann.page.get_by_label("Deals", exact=True).fill("1")
        ann.press("Start")
        play_to_the_end(ann, ben)
        assert ann.totals() == ben.totals()
        assert ann.close() + ben.close() == []


@pytest.mark.slow
def test_other_sites_are_refused_and_a_claimed_address_is_not_believed(tunnel):
    transport = httpx.HTTPTransport(local_address="127.0.0.2", verify=False)
    with httpx.Client(
        base_url=f"https://127.0.0.1:{tunnel[1]}/", transport=transport, trust_env=False
    ) as guesser:
        assert guesser.post("host", headers={"Origin": "https://other.test"}).status_code == 403
        claims = ({"X-Forwarded-For": f"192.0.2.{n}"} for n in range(limits.WRONG_CODES.burst + 20))
        assert {guesser.get("t/BBBBBB", headers=claim).status_code for claim in claims} == {404, 429}


@pytest.mark.parametrize(
    ("host", "local"),
    [
        *(
            (host, True)
            for host in ("127.0.0.1", "[::1]", "192.168.1.20", "10.0.0.7", "laptop", "laptop.local")
        ),
        *((host, False) for host in ("cards.example.org", "red-bull.trycloudflare.com", "93.184.215.14")),
    ],
)
def test_a_tunnel_is_offered_only_for_a_local_link(host, local):
    link = f"http://{host}:6066/t/BCDFGH"
    assert bool(Site("0.0.0.0", 6066).tunnel_command(link)) == local
    assert Site("0.0.0.0", 6066, f"http://{host}/").tunnel_command(link) is None
