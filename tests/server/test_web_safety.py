"""Origins, the content security policy, secrets, and addresses other than the server's own."""

import io
import re
from pathlib import Path
from urllib.parse import quote, urljoin

import pytest
import segno
from support.client import Refusal
from support.server import Server
from websockets.exceptions import InvalidStatus

from bullheads.tables.tokens import key_of

ONLY_HERE = "This link works only on this computer"
PUBLIC = "https://cards.example"


def qr_image(link):
    image = io.BytesIO()
    segno.make(link, micro=False).save(image, kind="svg", border=3, light="#fff", omitsize=True)
    return image.getvalue()


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1", ""])
def test_other_sites_cannot_use_forms_or_sockets(venue, origin):
    (host,) = venue.lobby(1)
    log = venue.log(host.code)
    elsewhere = venue.client(token=host.token, headers={"Origin": origin})
    for form in ("play", "host", "join", f"t/{host.code}", f"t/{host.code}/seat", f"t/{host.code}/name"):
        page = elsewhere.http.post(form, data={"name": "Ada", "code": host.code})
        assert (page.status_code, "another site" in page.text) == (403, True)
    with pytest.raises(InvalidStatus, match="403"):
        elsewhere.connect(host.code)
    assert venue.log(host.code) == log


def test_our_own_pages_can(venue):
    assert venue.client(headers={"Origin": venue.server.url.rstrip("/")}).host().you


def test_every_page_has_a_strict_policy_and_keeps_to_it(venue):
    (host,) = venue.lobby(1)
    table = f"t/{host.code}"
    pages = [
        host.http.get(path) for path in ("", "how-to-play", "nowhere", table, f"{table}/tv", f"{table}/seat")
    ]
    for page in (*pages, venue.client().http.get(table)):
        policy = dict(rule.split(" ", 1) for rule in page.headers["content-security-policy"].split("; "))
        assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
        assert set(policy.values()) == {"'none'", "'self'"}
        assert (page.headers["x-content-type-options"], page.headers["cache-control"]) == (
            "nosniff",
            "no-store",
        )
        assert not re.findall(
            r"<style|<script(?![^>]*(?:src=|application/json))|\s(?:style|on\w+)=", page.text
        )


def test_tokens_are_stored_hashed_and_never_logged(venue):
    host, guest = venue.game(2)
    link = host.ask("seat_link", person=guest.id)["link"]
    tablet = venue.client()
    tablet.follow(link)
    tablet.follow(link + "x")
    host.refused("say", text=None)
    database = Path(venue.server.database.removeprefix("sqlite:///"))
    stored = b"".join(path.read_bytes() for path in database.parent.iterdir())
    for secret in (host.token, guest.token, tablet.token, link.partition("#")[2]):
        assert key_of(secret) in "".join(venue.log(host.code))
        assert secret.encode() not in stored
        assert secret not in venue.server.log
    assert venue.client(token=key_of(host.token)).connect(host.code).you is None


def test_the_token_is_hidden_from_scripts_and_a_weak_one_is_replaced(venue):
    client = venue.client(token="1234")
    cookie = client.http.get("").headers["set-cookie"]
    assert {"HttpOnly", "SameSite=lax"} <= set(cookie.split("; "))
    assert "Secure" not in cookie
    assert len(client.token) >= 32


def test_the_lobby_says_when_its_link_works_only_on_this_computer(venue):
    (host,) = venue.lobby(1)
    assert ONLY_HERE in host.http.get(f"t/{host.code}").text


def test_broken_under_a_name_other_than_localhost(venue):
    (host,) = venue.lobby(1)
    link = f"http://den.example:8000/t/{host.code}"
    guest = venue.client(headers={"Host": "den.example:8000", "Origin": "http://den.example:8000"})
    page = guest.http.post(f"t/{host.code}", data={"name": "Ada"}).text
    assert f'data-copy="{link}"' in page
    assert ONLY_HERE not in page
    assert guest.http.get(f"t/{host.code}/qr.svg").content == qr_image(link)


# `/play` is also the address of a form, and the other needs escaping.
@pytest.fixture(scope="module", params=["/play", "/牛/cards"], ids=["play", "cards"])
def proxied(request, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("proxied") / "games.db", public_url=PUBLIC + request.param) as server:
        yield server, quote(request.param)


@pytest.mark.parametrize("stripped", [True, False])
def test_broken_behind_a_proxy(visit, proxied, stripped):
    """The client plays the proxy's part: it turns each public address into one at the server."""
    server, path = proxied
    public, client = f"{PUBLIC}{path}/", visit(server).client(headers={"Origin": PUBLIC})
    if not stripped:
        client.url = urljoin(server.url, f"{path}/")

    def fetch(method, address):
        assert address.startswith(public)
        return client.http.request(method, client.url + address.removeprefix(public), follow_redirects=False)

    form = re.search(r'formaction="([^"]*play)"', fetch("GET", public).text)[1]
    opened = fetch("POST", urljoin(public, form))
    link = urljoin(urljoin(public, form), opened.headers["location"])
    assert re.fullmatch(rf"{public}t/\w{{6}}", link)
    assert {f"Path={path}/", "Secure"} <= set(opened.headers.get_list("set-cookie")[0].split("; "))

    page = fetch("GET", link).text
    assert f'data-copy="{link}"' in page
    assert ONLY_HERE not in page
    addresses = set(re.findall(r'(?:href|src|data-table)="([^"#]+)"', page))
    assert len(addresses) > 10
    assert {fetch("GET", urljoin(link, address)).status_code for address in addresses} == {200}
    assert fetch("GET", f"{link}/qr.svg").content == qr_image(link)

    assert len(client.connect(link[-6:]).hand) == 10
    assert client.ask("seat_link", person=client.id)["link"].startswith(f"{link}/seat#")


def test_the_sub_path_gets_its_slash(visit, proxied):
    server, path = proxied
    assert visit(server).client().http.get(path).url == urljoin(server.url, f"{path}/")


def test_pausing_cannot_flood_the_table(venue):
    red, _ = venue.game(2)
    with pytest.raises(Refusal, match="over_limit"):
        for _ in range(100):
            red.ask("pause", on=True)
            red.ask("pause", on=False)
    assert not red.table["paused"]  # resuming was never refused


def test_an_overlong_host_name_is_refused(venue):
    (red,) = venue.lobby(1)
    assert red.http.get(f"t/{red.code}/qr.svg", headers={"Host": "a" * 4000}).status_code == 400
