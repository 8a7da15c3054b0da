"""The nginx configuration of docs/hosting.md, with TLS and the sub-path /cards/."""

import io
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import httpx
import pytest
import segno
from playwright.sync_api import expect, sync_playwright
from support.browser import LAN_NAME, Device, launch, play_to_the_end
from support.nginx import nginx, trust_flag
from support.programs import free_port, need
from support.server import Server

from bullheads.web import limits

pytestmark = pytest.mark.slow


class Proxied(NamedTuple):
    url: str
    port: int
    server: Server
    folder: Path

    def visitor(self, address):
        """A client on this machine that connects from another of its loopback addresses."""
        return httpx.Client(
            base_url=f"https://127.0.0.1:{self.port}/cards/",
            headers={"Host": f"{LAN_NAME}:{self.port}"},
            transport=httpx.HTTPTransport(local_address=address, verify=False),
            trust_env=False,
        )


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    need("nginx", "nginx")
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    url = f"https://{LAN_NAME}:{port}/cards/"
    with Server(folder / "games.db", public_url=url) as server, nginx(folder, LAN_NAME, port, server.port):
        yield Proxied(url, port, server, folder)


@pytest.fixture
def device(proxied):
    with sync_playwright() as playwright, launch(playwright.chromium, trust_flag(proxied.folder)) as browser:
        made = []

        def make():
            made.append(Device(browser, proxied.url, permissions=["clipboard-read", "clipboard-write"]))
            return made[-1]

        yield make
        assert [complaint for each in made for complaint in each.close()] == []


def copied(device):
    device.press("Copy link")
    expect(device.button("Copied")).to_be_visible()
    return device.page.evaluate("navigator.clipboard.readText()")


def qr_code(link):
    image = io.BytesIO()
    segno.make(link, micro=False).save(image, kind="svg", border=3, light="#fff", omitsize=True)
    return image.getvalue().decode()


def test_a_game_in_browsers(proxied, device):
    ann, ben, phone = device(), device(), device()
    sockets = []
    ann.page.on("websocket", lambda socket: sockets.append(socket.url))
    code = ann.host("Ann")
    link = copied(ann)
    assert link == ann.page.url == f"{proxied.url}t/{code}"
    assert sockets == [f"wss{link.removeprefix('https')}/socket"]
    picture = ann.page.locator("#lobby img.qr")
    assert picture.evaluate("async (image) => (await fetch(image.src)).text()") == qr_code(link)
    assert picture.evaluate("(image) => image.decode().then(() => image.naturalWidth)") > 0

    ben.join(code, "Ben")
    ann.open_options()
    ann.page.get_by_label("The game ends").select_option("deals")
    ann.page.get_by_label("Deals", exact=True).fill("1")
    ann.press("Start")
    hand = ben.at_turn(1).cards()
    ben.press("Menu")
    ben.page.get_by_role("link", name="Add a device").click()
    ben.press("Make a private link")
    private_link = copied(ben)
    assert private_link.startswith(f"{proxied.url}me/link#")
    phone.page.goto(private_link)
    phone.press("Add this device")
    phone.page.locator(f"a[href$='t/{code}']").click()
    assert phone.at_turn(1).cards() == hand
    play_to_the_end(ann, phone)
    assert ann.totals() == phone.totals()

    cookies = [cookie for each in (ann, ben, phone) for cookie in each.context.cookies()]
    assert {(c["secure"], c["httpOnly"], c["path"]) for c in cookies} == {(True, True, "/cards/")}
    tokens = [
        private_link.partition("#")[2],
        *(c["value"] for c in cookies if c["name"] == "bullheads_token"),
    ]
    for each in (ann, ben, phone):
        each.page.close()  # nginx logs a socket when it ends
    logs = "".join(file.read_text() for file in proxied.folder.glob("*.log")) + proxied.server.log
    stored = b"".join(file.read_bytes() for file in proxied.folder.glob("games.db*"))
    assert (len(tokens), "/cards/me/link" in logs, code.encode() in stored) == (4, True, True)
    assert [token for token in tokens if token in logs or token.encode() in stored] == []


def test_the_sub_path_without_its_slash_and_a_form_from_another_site(proxied):
    with proxied.visitor("127.0.0.1") as visitor:
        assert visitor.get(f"https://127.0.0.1:{proxied.port}/cards").headers["location"] == proxied.url
        assert visitor.post("host", headers={"Origin": "https://other.test"}).status_code == 403
        own = visitor.post("host", headers={"Origin": proxied.url.removesuffix("/cards/")})
        assert (own.status_code, "Secure" in own.headers["set-cookie"]) == (303, True)


def test_limits_count_by_the_real_address_whatever_the_client_claims(proxied):
    with ExitStack() as stack:
        guesser, neighbour = (stack.enter_context(proxied.visitor(f"127.0.0.{n}")) for n in (2, 3))

        def guess(visitor, claimed):
            return visitor.get("t/BBBBBB", headers={"X-Forwarded-For": claimed}).status_code

        answers = [guess(guesser, f"192.0.2.{n}") for n in range(limits.WRONG_CODES.burst + 20)]
        assert set(answers[: limits.WRONG_CODES.burst]) == {404}
        assert 429 in answers
        assert guess(neighbour, "127.0.0.2") == 404
